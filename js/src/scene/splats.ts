// The Gaussian splats of a draw list.
import { Box3, Matrix4, Vector3 } from "three";
import type { SplatsRow } from "../generated/records";
import type { Placement } from "./placement";
import type { Resource, ResourceRows } from "./store";

/** One placement of a node that draws splats. */
export class PlacedSplats {
  /** The matrix to eye space, which `moveToEyeSpace` sets for each frame. */
  readonly modelView = new Matrix4();
  /** The centres, as three floats each. */
  readonly positions: Resource;
  /** All else, as `SplatData.texels` in geometry/splat_data.py lays it out. */
  readonly texels: Resource;

  constructor(
    readonly placement: Placement,
    readonly row: SplatsRow,
    resources: ResourceRows,
  ) {
    this.positions = resources[row.positions] as Resource;
    this.texels = resources[row.texels] as Resource;
  }

  get count(): number {
    return this.positions.bytes.length / (3 * Float32Array.BYTES_PER_ELEMENT);
  }

  /** How many texels of four 16-bit floats each splat has. */
  get texelsPerSplat(): number {
    return this.texels.bytes.length / 8 / this.count;
  }

  /** Set `modelView`, and return the least and greatest depths that the centres may have. */
  moveToEyeSpace(view: Matrix4): number[] {
    const { origin, low, high } = this.row;
    this.modelView.makeTranslation(new Vector3(...origin));
    this.modelView.premultiply(this.placement.world).premultiply(view);
    const box = new Box3(new Vector3(...low), new Vector3(...high)).applyMatrix4(this.modelView);
    return [-box.max.z, -box.min.z];
  }
}
