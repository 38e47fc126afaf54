// Reads the tables that view/wire/tables.py writes.
import type { StateSource } from "../protocol";

/** Copy bytes to a buffer of their own, so that typed arrays over them are aligned. */
export function copyBytes(view: DataView): ArrayBuffer {
  return view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength) as ArrayBuffer;
}

/** The kinds of array in which a table may keep its numbers. */
export type NumberArray = Int32Array | Float32Array | Float64Array;

/** How a table's rows are stored. generated/records.ts has one of these for each table. */
export interface RowFormat<Row> {
  /** The type of array that holds the numbers. */
  Kind: new (
    buffer: ArrayBuffer,
  ) => NumberArray;
  /** How many numbers a row has. */
  width: number;
  read(rows: ArrayLike<number>, offset: number): Row;
  /** Work out the columns of a row that follow from its others. */
  compute?(rows: NumberArray, offset: number): void;
}

/**
 * Rows of numbers that arrive as a whole table, then numbered patches, and then a patch of the most
 * recent changes. In a patch, each row starts with its index.
 */
export class Table<Row> {
  numbers: NumberArray;
  count = 0;
  private baseBytes?: DataView;
  private recentPatch?: DataView;
  private patchCount = 0;

  constructor(
    private readonly name: string,
    readonly format: RowFormat<Row>,
  ) {
    this.numbers = new format.Kind(new ArrayBuffer(0));
  }

  /** Return a row as a new object. Loops over many rows read `numbers` instead. */
  get(row: number): Row {
    return this.format.read(this.numbers, row * this.format.width);
  }

  /** Take the kernel's changes, and return whether there were any. */
  update(source: StateSource): boolean {
    const prefix = `_${this.name}`;
    const baseBytes = source.get(prefix) as DataView;
    const recentPatch = source.get(`${prefix}_recent`) as DataView;
    const patchCount = source.get(`${prefix}_patches`) as number;
    if (baseBytes !== this.baseBytes) {
      this.numbers = new this.format.Kind(copyBytes(baseBytes));
      this.count = this.numbers.length / this.format.width;
      this.patchCount = 0;
    } else if (recentPatch === this.recentPatch && patchCount === this.patchCount) {
      return false;
    }
    for (let i = this.patchCount; i < patchCount; i++) {
      this.applyPatch(source.get(`${prefix}_${i}`) as DataView);
    }
    this.applyPatch(recentPatch);
    this.baseBytes = baseBytes;
    this.recentPatch = recentPatch;
    this.patchCount = patchCount;
    return true;
  }

  /** Overwrite the rows that a patch lists, and grow the table if they lie past its end. */
  private applyPatch(bytes: DataView): void {
    const { Kind, width } = this.format;
    const patch = new Kind(copyBytes(bytes));
    for (let offset = 0; offset < patch.length; offset += width + 1) {
      const row = patch[offset];
      this.count = Math.max(this.count, row + 1);
      if (this.count * width > this.numbers.length) {
        const larger = new Kind(new ArrayBuffer(2 * this.count * width * patch.BYTES_PER_ELEMENT));
        // In a column that refers to another table, -1 means no row.
        larger.fill(-1).set(this.numbers);
        this.numbers = larger;
      }
      this.numbers.set(patch.subarray(offset + 1, offset + 1 + width), row * width);
    }
  }
}
