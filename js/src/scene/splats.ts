// The Gaussian splats of a draw list.
import { Box3, DataUtils, Matrix4, Vector3 } from "three";
import type { SplatsRow } from "../generated/records";
import { newId } from "./mesh-data";
import type { Placement } from "./placement";
import { gather, sampleIndices } from "./simplify";
import { Resource } from "./store";

/** A texel has four 16-bit floats. */
const TEXEL_HALVES = 4;
/** A sample keeps each splat's first texels: its scales and opacity, its rotation and its colour. */
const SAMPLE_TEXELS = 3;
/** A splat in a sample is at most this many times as wide as it was. */
const MAX_ENLARGEMENT = 4;

/** The centres and texels of the last sample that was taken from each array of texels. */
const samples = new WeakMap<Resource, { key: string; arrays: Resource[] }>();

/** One placement of a node that draws splats. */
export class PlacedSplats {
  /** The matrix to eye space, which `moveToEyeSpace` sets for each frame. */
  readonly modelView = new Matrix4();

  constructor(
    readonly placement: Placement,
    readonly row: SplatsRow,
    /** The centres, as three floats each. */
    readonly positions: Resource,
    /** All else, as `SplatData.texels` in geometry/splat_data.py lays it out. */
    readonly texels: Resource,
  ) {}

  get count(): number {
    return this.positions.bytes.length / (3 * Float32Array.BYTES_PER_ELEMENT);
  }

  /** How many texels of four 16-bit floats each splat has. */
  get texelsPerSplat(): number {
    return this.texels.bytes.length / (2 * TEXEL_HALVES) / this.count;
  }

  /** Set `modelView`, and return the least and greatest depths that the centres may have. */
  moveToEyeSpace(view: Matrix4): number[] {
    const { origin, low, high } = this.row;
    this.modelView.makeTranslation(new Vector3(...origin));
    this.modelView.premultiply(this.placement.world).premultiply(view);
    const box = new Box3(new Vector3(...low), new Vector3(...high)).applyMatrix4(this.modelView);
    return [-box.max.z, -box.min.z];
  }

  /** Return about one splat in every `stride`, enlarged to fill the gaps, and with no harmonics. */
  sample(stride: number): PlacedSplats {
    const key = `${this.positions.id} ${stride}`;
    let sample = samples.get(this.texels);
    if (sample?.key !== key) sample = { key, arrays: this.sampleArrays(stride) };
    samples.set(this.texels, sample);
    const [positions, texels] = sample.arrays;
    return new PlacedSplats(this.placement, this.row, positions, texels);
  }

  private sampleArrays(stride: number): Resource[] {
    const chosen = sampleIndices(this.count, stride);
    const { buffer, byteOffset, length } = this.texels.bytes;
    const halves = new Uint16Array(buffer, byteOffset, length / 2);
    const oldSize = TEXEL_HALVES * this.texelsPerSplat;
    const size = TEXEL_HALVES * SAMPLE_TEXELS;
    const texels = new Uint16Array(size * chosen.length);
    // Each fills the volume of those that it stands for. The texels hold the scales' logarithms.
    const logGrowth = Math.log(Math.min(Math.cbrt(stride), MAX_ENLARGEMENT));
    chosen.forEach((splat, i) => {
      texels.set(halves.subarray(oldSize * splat, oldSize * splat + size), size * i);
      for (let scale = size * i; scale < size * i + 3; scale++) {
        texels[scale] = DataUtils.toHalfFloat(DataUtils.fromHalfFloat(texels[scale]) + logGrowth);
      }
    });
    const positions = gather(this.positions.asArray(Float32Array), chosen, 3);
    // The kernel's ids are positive.
    return [positions, texels].map(
      (array) => new Resource(-newId(), 0, new Uint8Array(array.buffer)),
    );
  }
}
