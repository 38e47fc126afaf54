// The rules that widgets/controls/rules.py makes, each of which says what one control changes.

/** A slider's number, a picker's "#rrggbb", a checkbox's flag or a menu's option. */
export type ControlValue = number | string | boolean;

/** The value that has a camera's near or far plane fitted to the scene, as None does in Python. */
export const FITTED = "fitted";

/** The parts of a node's transform. The rotation is in degrees about X, then Y, then Z. */
export type TransformParts = Record<"translation" | "rotation" | "scaling" | "shear", number[]>;

/** The part of an object that a control stands for. */
export interface FieldPart {
  /** The object's id. A view's `_targets` say where it has the object. */
  target: string;
  field: string;
  /** Which of the field's numbers is meant, or null for the whole value. */
  index: number | null;
}

/** The rule for a field that is in a row of a table. */
export interface RowRule extends FieldPart {
  kind: "row";
  table: "lights" | "materials";
  /** Each column that takes the value, and which of the value's numbers it takes. */
  writes: [column: number, component: number][];
  /** The columns that any assignment to the field sets. */
  constants: [column: number, value: number][];
  /** The columns that may not all be zero, if there are any. */
  nonzero: number[];
}

export type Rule =
  | RowRule
  | (FieldPart & { kind: "transform"; parts: TransformParts })
  /** `uniform` is the name in the browser's GLSL, with any members and indices after it. */
  | (FieldPart & { kind: "uniform"; uniform: string })
  | (FieldPart & { kind: "pose" | "lens" | "reset" | "plane" | "scene" | "limits" | "switch" });

/** A value that is shown ahead of the kernel, or with none. Each move makes a new object. */
export interface Preview {
  rule: Rule;
  value: ControlValue;
}

/** Return a key that is the same for all controls of one part of an object. */
export function keyOf({ target, field, index }: FieldPart): string {
  return `${target} ${field} ${index}`;
}

/** Return a value as numbers: a colour's three channels in 0..1, or else only one. */
export function numbersOf(value: ControlValue): number[] {
  if (typeof value !== "string") return [Number(value)];
  return [1, 3, 5].map((start) => Number.parseInt(value.slice(start, start + 2), 16) / 255);
}

/** Return a copy of a vector, with a preview's value written where its rule says. */
export function withValue<T extends number[]>(vector: T, { rule, value }: Preview): T {
  const numbers = numbersOf(value);
  return vector.map((old, i) => numbers[i - (rule.index ?? 0)] ?? old) as T;
}
