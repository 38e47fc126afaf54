import { Matrix4, Quaternion, Vector3 } from "three";
import { NODE } from "../generated/records";
import type { Channel, Clip, Pose, StateSource, Vec3, ViewState } from "../protocol";
import { AFFINE_FLOATS } from "../scene/affine";
import type { AttributeName } from "../scene/mesh-data";
import type { ResourceRows } from "../scene/store";
import type { NumberArray, Table } from "../scene/tables";
import { sampleChannel } from "./sampling";

/** Where each part starts in a node's decomposed transform. `_parts` has those at rest. */
const PART_OFFSETS: Record<string, number> = { translation: 0, rotation: 3, scaling: 7, shear: 10 };
const MATRIX_COLUMNS = Array.from({ length: AFFINE_FLOATS }, (_, i) => NODE.at.localMatrix + i);

/** A clip, and the time in seconds at which to sample it. */
export type ClipTime = [clip: Clip, time: number];

/** What a slider's preview changes: some columns of a row, or a part of a node's transform. */
export type TableEdit = { preview: object; row: number } & (
  | { table: string; cells(rowNumbers: ArrayLike<number>): [column: number, value: number][] }
  | { part: string; parts: number[] }
);

/** Writes animations' and sliders' values over the kernel's tables, and can put the kernel's values back. */
export class Overrides {
  /** The animated morph weights, by the row of a shape. */
  morphWeights = new Map<number, ArrayLike<number>>();
  /** The animated vertex attributes, by the row of a geometry. */
  attributes = new Map<number, Partial<Record<AttributeName, Float32Array>>>();
  /** The camera's pose, if a clip animates it. */
  cameraPose?: Pose;
  /** The names of the tables that may differ between the last `apply` and the one before. */
  changedTables = new Set<string>();
  private writtenTables = new Set<string>();
  private undoLog: [numbers: NumberArray, offset: number, value: number][] = [];
  private clipTimesKey = "";
  private edits: TableEdit[] = [];
  /** The `clipTimesKey` that was on screen when each preview was made. */
  private readonly clipTimesAtPreview = new WeakMap<object, string>();

  constructor(
    private readonly source: StateSource,
    private readonly tables: Record<string, Table<unknown>>,
  ) {}

  /** Put the kernel's numbers back in the tables. */
  undo(): void {
    for (const [numbers, offset, value] of this.undoLog.reverse()) numbers[offset] = value;
    this.undoLog = [];
  }

  /**
   * Sample each clip at its time, and write the values. Later clips win.
   * A slider wins over the clips until they next move, as an assignment does in Python.
   */
  apply(clipTimes: ClipTime[], resources: ResourceRows, edits: TableEdit[] = []): void {
    const previousTables = this.writtenTables;
    const previousAttributes = this.attributes;
    this.writtenTables = new Set();
    this.attributes = new Map();
    this.morphWeights = new Map();
    this.cameraPose = undefined;

    const transforms = new Map<number, number[]>();
    for (const edit of edits) this.applyEdit(edit, transforms);
    for (const [clip, time] of clipTimes) {
      const keyframes = resources[clip.numbers]?.asArray(Float32Array);
      if (!keyframes) continue;
      for (const channel of clip.channels) {
        this.applyChannel(channel, sampleChannel(channel, keyframes, time), transforms);
      }
    }
    const key = clipTimes.map(([clip, time]) => [resources[clip.numbers]?.id, time]).join();
    if (clipTimes.length) this.applyEditsOverClips(edits, key, transforms);
    for (const edit of edits) if ("table" in edit) this.compute(edit.table, edit.row);
    for (const [row, parts] of transforms) {
      this.write("nodes", row, MATRIX_COLUMNS, composeTransform(parts));
    }

    if (key === this.clipTimesKey) {
      // The same objects are kept, so that the deformer sees that nothing has changed.
      this.attributes = previousAttributes;
      this.changedTables = new Set();
    } else {
      this.changedTables = new Set([...previousTables, ...this.writtenTables]);
    }
    this.clipTimesKey = key;
    this.noteChangedEdits(edits);
  }

  /** Write a slider's value, or for a transform collect its parts in `transforms`. */
  private applyEdit(edit: TableEdit, transforms: Map<number, number[]>): void {
    if (!this.clipTimesAtPreview.has(edit.preview)) {
      this.clipTimesAtPreview.set(edit.preview, this.clipTimesKey);
    }
    if ("parts" in edit) {
      transforms.set(edit.row, [...edit.parts]);
      return;
    }
    const { numbers, format } = this.tables[edit.table];
    for (const [column, value] of edit.cells(numbers.subarray(edit.row * format.width))) {
      this.write(edit.table, edit.row, [column], [value]);
    }
  }

  /** Write again the values of the sliders that have moved since the clips last did. */
  private applyEditsOverClips(edits: TableEdit[], key: string, transforms: Map<number, number[]>) {
    for (const edit of edits) {
      if (this.clipTimesAtPreview.get(edit.preview) !== key) continue;
      if ("parts" in edit) {
        const start = PART_OFFSETS[edit.part];
        const values = edit.parts.slice(start, start + (edit.part === "rotation" ? 4 : 3));
        transforms.get(edit.row)?.splice(start, values.length, ...values);
      } else {
        this.applyEdit(edit, transforms);
      }
    }
  }

  /** Add the tables of the edits that have come or gone to `changedTables`. */
  private noteChangedEdits(edits: TableEdit[]): void {
    const missingFrom = (others: TableEdit[]) => (edit: TableEdit) =>
      !others.some(({ preview }) => preview === edit.preview);
    const changed = [
      ...edits.filter(missingFrom(this.edits)),
      ...this.edits.filter(missingFrom(edits)),
    ];
    for (const edit of changed) this.changedTables.add("table" in edit ? edit.table : "nodes");
    this.edits = edits;
  }

  /** Work out a row's computed columns again, such as whether a material is opaque. */
  private compute(table: string, row: number): void {
    const { numbers, format } = this.tables[table];
    const values = numbers.slice(row * format.width, (row + 1) * format.width);
    format.compute?.(values, 0);
    this.write(table, row, [...values.keys()], values);
  }

  /**
   * Store one channel's value. Parts of nodes' transforms are collected in `transforms`, by row.
   */
  private applyChannel(
    { table, part, row }: Channel,
    value: Float64Array,
    transforms: Map<number, number[]>,
  ): void {
    // Morph weights are in no table. Listing them under "shapes" would rebuild every draw item.
    this.writtenTables.add(part === "weights" ? part : table);
    if (typeof part !== "string") {
      // The channel lists the columns that it animates.
      this.write(table, row, part, value);
    } else if (table === "camera") {
      this.cameraPose = unpackPose([...value]);
    } else if (table === "shapes") {
      this.morphWeights.set(row, value);
    } else if (table === "geometries") {
      this.attributes.set(row, { ...this.attributes.get(row), [part]: Float32Array.from(value) });
    } else {
      // The channel animates a node's translation, rotation, scaling or shear.
      const restParts = (this.source.get("_parts") as ViewState["_parts"])?.[row];
      if (!restParts) return;
      const parts = transforms.get(row) ?? [...restParts];
      parts.splice(PART_OFFSETS[part], value.length, ...value);
      transforms.set(row, parts);
    }
  }

  /** Overwrite some columns of a table's row, and log their old values for `undo`. */
  private write(table: string, row: number, columns: number[], values: ArrayLike<number>): void {
    const { numbers, format } = this.tables[table];
    columns.forEach((column, i) => {
      const offset = row * format.width + column;
      this.undoLog.push([numbers, offset, numbers[offset]]);
      numbers[offset] = values[i];
    });
  }
}

/** Return the pose in ten numbers: the eye, the target, the up vector and the field of view. */
function unpackPose(numbers: number[]): Pose {
  const [eye, target, up] = [0, 3, 6].map((start) => numbers.slice(start, start + 3) as Vec3);
  return { eye, target, up, fovy: numbers[9] };
}

/** Return the matrix translation · rotation · shear · scaling, row by row. */
function composeTransform(parts: number[]): number[] {
  const rotation = new Quaternion().fromArray(parts, PART_OFFSETS.rotation).normalize();
  const [xy, xz, yz] = parts.slice(PART_OFFSETS.shear);
  const shear = new Matrix4(1, xy, xz, 0, 0, 1, yz, 0, 0, 0, 1, 0, 0, 0, 0, 1);
  return new Matrix4()
    .makeRotationFromQuaternion(rotation)
    .multiply(shear)
    .scale(new Vector3().fromArray(parts, PART_OFFSETS.scaling))
    .setPosition(parts[0], parts[1], parts[2])
    .transpose().elements;
}
