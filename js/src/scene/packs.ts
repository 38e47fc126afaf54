// Surfaces and images, unpacked from the few traits that carry them all.
import { bytesOf } from "./tables";

export const ATTRIBUTES = { position: 3, normal: 3, uv: 2, color: 4 } as const;
export const KINDS = ["triangles", "lines", "points"] as const;
export type Kind = (typeof KINDS)[number];

export interface Surface {
  id: number;
  vertices: number;
  translucent: boolean;
  /** The centre of its box, then half the box's size. */
  box: Float32Array;
  attributes: Partial<Record<keyof typeof ATTRIBUTES, Float32Array>>;
  indices: Record<Kind, Uint32Array>;
}

export interface Picture {
  id: number;
  translucent: boolean;
  /** Absent until it is decoded, and null if that failed. */
  bitmap?: ImageBitmap | null;
}

const IMAGE = 1;
const TRANSLUCENT = 2;

export class Packs {
  readonly surfaces = new Map<number, Surface>();
  readonly pictures = new Map<number, Picture>();
  private readonly slots: { source: DataView; ids: number[] }[] = [];

  constructor(private readonly onDecoded: () => void) {}

  get decoding(): boolean {
    return [...this.pictures.values()].some((picture) => picture.bitmap === undefined);
  }

  update(sources: DataView[]): void {
    if (sources.every((source, i) => source === this.slots[i]?.source)) return;
    sources.forEach((source, i) => {
      if (source !== this.slots[i]?.source) this.slots[i] = { source, ids: this.read(source) };
    });
    const kept = new Set(this.slots.flatMap((slot) => slot.ids));
    for (const store of [this.surfaces, this.pictures]) {
      for (const id of store.keys()) if (!kept.has(id)) store.delete(id);
    }
  }

  /** Each record is its id, flags and length in bytes, then its contents. */
  private read(source: DataView): number[] {
    const aligned = source.byteOffset % 4 === 0;
    const buffer = aligned ? (source.buffer as ArrayBuffer) : bytesOf(source);
    let at = aligned ? source.byteOffset : 0;
    const end = at + source.byteLength;
    const ids = [];
    while (at < end) {
      const [id, flags, length] = new Uint32Array(buffer, at, 3);
      const translucent = (flags & TRANSLUCENT) !== 0;
      if (!(flags & IMAGE)) {
        const surface = { id, translucent, ...readSurface(buffer, at + 12) };
        // One that moved to another pack keeps its identity, and lets go of the old buffer.
        this.surfaces.set(id, Object.assign(this.surfaces.get(id) ?? surface, surface));
      } else if (!this.pictures.has(id)) {
        this.decode({ id, translucent }, new Uint8Array(buffer, at + 12, length));
      }
      ids.push(id);
      at += 12 + Math.ceil(length / 4) * 4;
    }
    return ids;
  }

  private async decode(picture: Picture, file: Uint8Array<ArrayBuffer>): Promise<void> {
    this.pictures.set(picture.id, picture);
    picture.bitmap = await createImageBitmap(new Blob([file]), {
      imageOrientation: "flipY",
      premultiplyAlpha: "none",
      colorSpaceConversion: "none",
    }).catch(() => null);
    this.onDecoded();
  }
}

/** The lengths of seven arrays, the box, then the arrays: four of floats and three of indices. */
function readSurface(buffer: ArrayBuffer, start: number): Omit<Surface, "id" | "translucent"> {
  const lengths = new Uint32Array(buffer, start, 7);
  const box = new Float32Array(buffer, start + 28, 6);
  let at = start + 52;
  let count = 0;
  const next = <T>(Kind: new (buffer: ArrayBuffer, at: number, length: number) => T): T => {
    const length = lengths[count++];
    at += 4 * length;
    return new Kind(buffer, at - 4 * length, length);
  };
  const attributes: Surface["attributes"] = {};
  for (const name of Object.keys(ATTRIBUTES) as (keyof typeof ATTRIBUTES)[]) {
    const array = next(Float32Array);
    if (array.length) attributes[name] = array;
  }
  const indices = {
    triangles: next(Uint32Array),
    lines: next(Uint32Array),
    points: next(Uint32Array),
  };
  return { vertices: lengths[0] / 3, box, attributes, indices };
}
