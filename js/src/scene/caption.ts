// Captions and lines of text, as vwnotebook/view/wire/captions.py sends them.

import type { Vec3, Vec4 } from "../protocol";

/** Characters of a formula that are drawn in one font. Lengths are in ems of the line's font. */
export interface Run {
  text: string;
  /** The middle of the run, from the left of its formula. */
  x: number;
  /** How far the run's baseline is above the line's. */
  y: number;
  size: number;
  italic: boolean;
  bold: boolean;
}

/** TeX that the kernel has laid out. Its width is in ems. */
export interface Formula {
  width: number;
  runs: Run[];
}

/** The plain text and the formulas of one line, from left to right. */
export type Line = (string | Formula)[];

/** Text that is drawn over the picture, at a point in its node's space. */
export interface Caption {
  lines: Line[];
  position: Vec3;
  color: Vec4 | null;
  size: number;
  /** The side of its point on which the text lies, as -1, 0 or 1 for x and y. Y runs down. */
  side: [number, number];
  /** With a number, it gives way to a caption with null, a higher number, or an earlier place. */
  priority: number | null;
}

/** The lines of text that have TeX in them, laid out, by their text. */
export type Formulas = Record<string, Line>;
