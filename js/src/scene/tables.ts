// The other side of view/wire/tables.py.
import type { Source } from "../protocol";

/** Bytes in a buffer of their own, so that typed arrays over them are aligned. */
export function bytesOf(view: DataView): ArrayBuffer {
  return view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength) as ArrayBuffer;
}

type Numbers = Int32Array | Float32Array | Float64Array;

export interface Layout<Row> {
  Kind: new (buffer: ArrayBuffer) => Numbers;
  width: number;
  read(rows: ArrayLike<number>, at: number): Row;
}

/** Rows that arrive as a whole table, then patches of rows that each start with their number. */
export class Table<Row> {
  numbers: Numbers;
  count = 0;
  private whole?: unknown;
  private recent?: unknown;
  private patches = 0;

  constructor(
    private readonly name: string,
    readonly layout: Layout<Row>,
  ) {
    this.numbers = new layout.Kind(new ArrayBuffer(0));
  }

  get(row: number): Row {
    return this.layout.read(this.numbers, row * this.layout.width);
  }

  /** Returns whether anything changed. */
  update(source: Source): boolean {
    const part = (suffix: string) => source.get(`_${this.name}${suffix}`);
    const [whole, recent, patches] = [part(""), part("_recent"), part("_patches") as number];
    if (whole === this.whole && recent === this.recent && patches === this.patches) return false;
    if (whole !== this.whole) {
      this.numbers = new this.layout.Kind(bytesOf(whole as DataView));
      this.count = this.numbers.length / this.layout.width;
      this.patches = 0;
    }
    for (let i = this.patches; i < patches; i++) this.apply(part(`_${i}`) as DataView);
    this.apply(recent as DataView);
    Object.assign(this, { whole, recent, patches });
    return true;
  }

  private apply(bytes: DataView): void {
    const { Kind, width } = this.layout;
    const patch = new Kind(bytesOf(bytes));
    for (let at = 0; at < patch.length; at += width + 1) {
      this.count = Math.max(this.count, patch[at] + 1);
      if (this.count * width > this.numbers.length) {
        const larger = new Kind(new ArrayBuffer(2 * this.count * width * patch.BYTES_PER_ELEMENT));
        larger.fill(-1).set(this.numbers);
        this.numbers = larger;
      }
      this.numbers.set(patch.subarray(at + 1, at + 1 + width), patch[at] * width);
    }
  }
}
