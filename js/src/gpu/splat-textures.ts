// The textures from which splats.glsl reads a view's splats.
import { DataTexture, HalfFloatType, RedIntegerFormat, RGBAFormat, UnsignedIntType } from "three";
import type { PlacedSplats } from "../scene/splats";
import { FloatTexture } from "./float-texture";
import { limits, log2TextureWidth } from "./limits";
import { SplatSorter } from "./splat-sorter";

/** The arrays of some placed clouds of splats, end to end, and the order in which to draw them. */
export class SplatTextures {
  readonly count: number;
  /** For each cloud, the index of its first splat, and the row at which its attributes start. */
  readonly starts: number[][] = [];
  readonly centers = new FloatTexture();
  readonly attributes: DataTexture;
  readonly order: DataTexture;
  private readonly sorter: SplatSorter;
  private uploadedOrder?: Uint32Array;

  constructor(
    public clouds: PlacedSplats[],
    onSorted: () => void,
  ) {
    const width = 1 << log2TextureWidth();
    let count = 0;
    let rowCount = 0;
    const firstRows = new Map<object, number>(); // A node that is placed twice is stored once.
    for (const cloud of clouds) {
      if (!firstRows.has(cloud.texels)) {
        firstRows.set(cloud.texels, rowCount);
        rowCount += Math.ceil((cloud.count * cloud.texelsPerSplat) / width);
      }
      this.starts.push([count, firstRows.get(cloud.texels) as number]);
      count += cloud.count;
    }
    this.count = count;

    const positions = clouds.map((cloud) => cloud.positions.asArray(Float32Array));
    const centers = this.centers.allocate(4 * count);
    const attributes = new Uint16Array(4 * width * rowCount);
    clouds.forEach((cloud, index) => {
      const [firstSplat, firstRow] = this.starts[index];
      writeCenters(centers.subarray(4 * firstSplat), positions[index], index);
      new Uint8Array(attributes.buffer).set(cloud.texels.bytes, 8 * width * firstRow);
    });
    this.attributes = new DataTexture(attributes, width, rowCount, RGBAFormat, HalfFloatType);
    this.attributes.needsUpdate = true;
    const height = Math.ceil(count / width);
    const order = new Uint32Array(width * height);
    this.order = new DataTexture(order, width, height, RedIntegerFormat, UnsignedIntType);
    this.sorter = new SplatSorter(positions, onSorted);
  }

  get fitsOnCard(): boolean {
    return this.centers.fitsOnCard && this.attributes.image.height <= limits.textureSize;
  }

  get hasOrder(): boolean {
    return this.sorter.order !== undefined;
  }

  /** Follow these clouds' placements if they have the same arrays, and return whether they do. */
  adopt(clouds: PlacedSplats[]): boolean {
    const keyOf = ({ positions, texels }: PlacedSplats) => `${positions.id} ${texels.id}`;
    const areSame = `${clouds.map(keyOf)}` === `${this.clouds.map(keyOf)}`;
    if (areSame) this.clouds = clouds;
    return areSame;
  }

  /** Upload the latest order, and return whether it is that of the clouds' `modelView`s. */
  sort(): boolean {
    const isSorted = this.sorter.sortFor(
      this.clouds.map(({ modelView }) => [2, 6, 10, 14].map((i) => modelView.elements[i])),
    );
    const { order } = this.sorter;
    if (order && order !== this.uploadedOrder) {
      (this.order.image.data as Uint32Array).set(order);
      this.order.needsUpdate = true;
      this.uploadedOrder = order;
    }
    return isSorted;
  }

  dispose(): void {
    for (const part of [this.centers, this.attributes, this.order, this.sorter]) part.dispose();
  }
}

/** Write each centre with its cloud's index, or with -1 if it is NaN, which shaders cannot test. */
function writeCenters(centers: Float32Array, positions: Float32Array, cloud: number): void {
  for (let splat = 0; splat < positions.length / 3; splat++) {
    for (let axis = 0; axis < 3; axis++) centers[4 * splat + axis] = positions[3 * splat + axis];
    const isMissing = Number.isNaN(
      centers[4 * splat] + centers[4 * splat + 1] + centers[4 * splat + 2],
    );
    centers[4 * splat + 3] = isMissing ? -1 : cloud;
  }
}
