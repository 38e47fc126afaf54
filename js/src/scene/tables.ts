/** A trait's bytes in a buffer of their own, so that typed arrays over them are aligned. */
export function bytesOf(view: DataView): ArrayBuffer {
  return view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength) as ArrayBuffer;
}

/** Rows that arrive as a whole table, then overlays of rows that each start with their number. */
export class Table<Rows extends Float32Array | Float64Array> {
  rows: Rows;
  private seen: DataView[] = [];

  constructor(
    private readonly Kind: new (buffer: ArrayBuffer) => Rows,
    private readonly width: number,
  ) {
    this.rows = new Kind(new ArrayBuffer(0));
  }

  /** Returns whether anything changed. */
  update(...layers: DataView[]): boolean {
    const first = layers.findIndex((layer, i) => layer !== this.seen[i]);
    if (first < 0) return false;
    if (first === 0) this.rows = new this.Kind(bytesOf(layers[0]));
    for (const layer of layers.slice(Math.max(first, 1))) {
      const overlay = new this.Kind(bytesOf(layer));
      for (let at = 0; at < overlay.length; at += this.width + 1) {
        this.rows.set(overlay.subarray(at + 1, at + 1 + this.width), overlay[at] * this.width);
      }
    }
    this.seen = layers;
    return true;
  }
}
