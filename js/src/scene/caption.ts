// A caption, as vwnotebook/view/wire/captions.py sends it.

import type { Vec3, Vec4 } from "../protocol";

/** Text that is drawn over the picture, at a point in its node's space. */
export interface Caption {
  text: string;
  position: Vec3;
  color: Vec4 | null;
  size: number;
  /** The side of its point on which the text lies, as -1, 0 or 1 for x and y. Y runs down. */
  side: [number, number];
}
