// Animations' values, written over the kernel's tables until those next change.
import { Matrix4, Quaternion, Vector3 } from "three";
import { NODE } from "../generated/records";
import type { Clip, Pose, Source, Vec3, ViewState } from "../protocol";
import type { Resource } from "../scene/store";
import type { Attribute } from "../scene/styles";
import type { Table } from "../scene/tables";
import { sample } from "./sampling";

const PARTS: Record<string, number> = { translation: 0, rotation: 3, scaling: 7 };

export class Overrides {
  /** By the row of a shape. */
  weights = new Map<number, ArrayLike<number>>();
  /** By the row of a geometry. */
  arrays = new Map<number, Partial<Record<Attribute, Float32Array>>>();
  pose?: Pose;
  /** The names of the tables that differ from the last time. */
  changed = new Set<string>();
  private written = new Set<string>();
  private undoings: [numbers: Table<unknown>["numbers"], at: number, value: number][] = [];
  private key = "";

  constructor(
    private readonly source: Source,
    private readonly tables: Record<string, Table<unknown>>,
  ) {}

  /** Put back the kernel's numbers. */
  undo(): void {
    for (const [numbers, at, value] of this.undoings.reverse()) numbers[at] = value;
    this.undoings = [];
  }

  apply(moments: [Clip, number][], resources: (Resource | undefined)[]): void {
    const key = moments.map(([clip, time]) => [resources[clip.numbers]?.id, time]).join();
    const [before, isSame, arrays] = [this.written, key === this.key, this.arrays];
    Object.assign(this, { key, weights: new Map(), arrays: new Map(), written: new Set() });
    this.pose = undefined;
    const atRest = this.source.get("_parts") as ViewState["_parts"];
    const posed = new Map<number, number[]>();
    for (const [clip, time] of moments) {
      const numbers = resources[clip.numbers]?.as(Float32Array);
      for (const channel of numbers ? clip.channels : []) {
        const { table, part, row } = channel;
        const value = sample(channel, numbers as Float32Array, time);
        this.written.add(part === "weights" ? part : table);
        if (typeof part !== "string") this.write(table, row, part, value);
        else if (table === "camera") this.pose = poseOf([...value]);
        else if (table === "shapes") this.weights.set(row, value);
        else if (table === "geometries") {
          this.arrays.set(row, { ...this.arrays.get(row), [part]: Float32Array.from(value) });
        } else if (atRest?.[row]) {
          const parts = posed.get(row) ?? [...atRest[row]];
          parts.splice(PARTS[part], value.length, ...value);
          posed.set(row, parts);
        }
      }
    }
    const columns = Array.from({ length: 12 }, (_, i) => NODE.at.localMatrix + i);
    for (const [row, parts] of posed) this.write("nodes", row, columns, composed(parts));
    if (isSame) this.arrays = arrays;
    this.changed = new Set(isSame ? [] : [...before, ...this.written]);
  }

  private write(name: string, row: number, columns: number[], values: ArrayLike<number>): void {
    const { numbers, layout } = this.tables[name];
    columns.forEach((column, i) => {
      const at = row * layout.width + column;
      this.undoings.push([numbers, at, numbers[at]]);
      numbers[at] = values[i];
    });
  }
}

function poseOf(numbers: number[]): Pose {
  const [eye, target, up] = [0, 3, 6].map((at) => numbers.slice(at, at + 3) as Vec3);
  return { eye, target, up, fovy: numbers[9] };
}

/** The top rows of translation · rotation · shear · scaling. */
function composed(parts: number[]): number[] {
  const [xy, xz, yz] = parts.slice(10);
  return new Matrix4()
    .makeRotationFromQuaternion(new Quaternion().fromArray(parts, 3).normalize())
    .multiply(new Matrix4(1, xy, xz, 0, 0, 1, yz, 0, 0, 0, 1, 0, 0, 0, 0, 1))
    .scale(new Vector3().fromArray(parts, 7))
    .setPosition(parts[0], parts[1], parts[2])
    .transpose().elements;
}
