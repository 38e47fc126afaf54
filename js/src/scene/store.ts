// Unpacks the arrays and images that view/wire/store.py packs. A kernel's views share one store.
// A pack is one synced byte buffer, which holds several resources or a piece of a large one.
import { IMAGE, TRANSLUCENT } from "../generated/records";
import { LinkMeter } from "../link-meter";
import type { StateSource } from "../protocol";
import { decompress, isCompressed } from "./compression";
import { copyBytes } from "./tables";

const DECODE_OPTIONS: ImageBitmapOptions = {
  imageOrientation: "flipY",
  premultiplyAlpha: "none",
  colorSpaceConversion: "none",
};
/** A record in a pack starts with its id, flags, start, length and the whole resource's length. */
const HEADER_WORDS = 5;

/** The resources of a draw list, indexed by their rows. A row that is not in use has none. */
export type ResourceRows = (Resource | undefined)[];

/** An array or an encoded image from the kernel. Its contents never change. */
export class Resource {
  /** Return the longest side that a decoded image may have. gpu/context.ts replaces this. */
  static maxImageSide = (): number => Infinity;
  /** The original width and height, if this is an image whose bitmap had to be smaller. */
  fullSize?: number[];
  /** The decoded image. It is undefined until decoding ends, and null if that failed. */
  bitmap?: ImageBitmap | null;
  private decoding?: Promise<void>;
  private lastArray?: { of: Uint8Array; array: unknown };

  constructor(
    readonly id: number,
    readonly flags: number,
    public bytes: Uint8Array<ArrayBuffer>,
  ) {}

  /** Whether this is an image with pixels that are not opaque. */
  get isTranslucent(): boolean {
    return (this.flags & TRANSLUCENT) !== 0;
  }

  /** Whether this is an image that has yet to be decoded. */
  get needsDecoding(): boolean {
    return (this.flags & IMAGE) !== 0 && this.bitmap === undefined;
  }

  /** Return the bytes as 32-bit numbers, without copying them. Each call gives the same array. */
  asArray<T>(ArrayType: new (buffer: ArrayBuffer, byteOffset: number, length: number) => T): T {
    const { bytes, lastArray } = this;
    if (lastArray?.of === bytes && lastArray.array instanceof ArrayType) return lastArray.array;
    const array = new ArrayType(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.lastArray = { of: bytes, array };
    return array;
  }

  /** Decode the image into `bitmap`. Later calls return the same promise, which never rejects. */
  decode(): Promise<void> {
    this.decoding ??= createImageBitmap(new Blob([this.bytes]), DECODE_OPTIONS)
      .then((bitmap) => this.shrinkToLimit(bitmap))
      .catch(() => null)
      .then((bitmap) => {
        this.bitmap = bitmap;
      });
    return this.decoding;
  }

  private async shrinkToLimit(bitmap: ImageBitmap): Promise<ImageBitmap> {
    const { width, height } = bitmap;
    const maxSide = Resource.maxImageSide();
    if (width <= maxSide && height <= maxSide) return bitmap;
    this.fullSize = [width, height];
    bitmap.close();
    return createImageBitmap(new Blob([this.bytes]), {
      ...DECODE_OPTIONS,
      resizeWidth: Math.min(width, maxSide),
      resizeHeight: Math.min(height, maxSide),
      resizeQuality: "high",
    });
  }
}

/** A resource that is too large for one pack, and so arrives in pieces. */
interface PiecedResource {
  bytes: Uint8Array<ArrayBuffer>;
  /** The length of each piece that has arrived, by where it starts. */
  pieceLengths: Map<number, number>;
}

/** Return a pack that holds one array, which a page has made. */
export function packOf(id: number, numbers: Float32Array): DataView {
  const words = new Uint32Array(HEADER_WORDS + numbers.length);
  words.set([id, 0, 0, numbers.byteLength, numbers.byteLength]);
  new Float32Array(words.buffer).set(numbers, HEADER_WORDS);
  return new DataView(words.buffer);
}

/** Why the kernel has left a large pack out of the state. It sends the pack when it is asked to. */
export type Absence = "withheld" | "stopped";

/** One of the numbered places in the state that hold a pack. */
interface Slot {
  value: DataView | Absence;
  /** Why the slot has no resources, if it is for the kernel to send them. */
  absence?: Absence;
  /** The resources that have been read from it. */
  ids: number[];
  isDecompressing?: boolean;
  isRequested?: boolean;
}

const stores = new WeakMap<StateSource, Store>();

/** The resources that have arrived from one kernel, by id. They travel in numbered packs. */
export class Store {
  /** These are called when packs have been decompressed, and none is left to be. */
  readonly decompressionListeners = new Set<() => void>();
  readonly linkMeter = new LinkMeter();
  private readonly resources = new Map<number, Resource>();
  private readonly pieced = new Map<number, PiecedResource>();
  private readonly slots: Slot[] = [];
  /** The resources that have left a pack, and have not been found in a newer one. */
  private readonly removedIds = new Set<number>();

  private constructor(private readonly source: StateSource) {}

  /** Return the store that reads a source's packs, creating it on the first call. */
  static of(source: StateSource): Store {
    const store = stores.get(source) ?? new Store(source);
    stores.set(source, store);
    return store;
  }

  get(id: number): Resource | undefined {
    return this.resources.get(id);
  }

  /** Whether some pack is on its way from the kernel, or has yet to be decompressed. */
  get isBusy(): boolean {
    return this.slots.some((slot) => slot.isDecompressing || slot.isRequested);
  }

  /** Whether the kernel was interrupted while it sent some pack, which nobody has asked for since. */
  get isStopped(): boolean {
    return this.slots.some((slot) => slot.absence === "stopped" && !slot.isRequested);
  }

  /** Read the packs that have changed, and drop the resources that have left them. */
  update(): void {
    const changedSlots: Slot[] = [];
    const packCount = (this.source.get("_packs") as number) ?? 0;
    for (let index = 0; index < packCount; index++) {
      const value = this.source.get(`_pack${index}`) as Slot["value"] | undefined;
      if (!value || value === this.slots[index]?.value) continue;
      for (const id of this.slots[index]?.ids ?? []) this.removedIds.add(id);
      this.slots[index] = { value, ids: [] };
      changedSlots.push(this.slots[index]);
    }
    this.measureLink(changedSlots);
    for (const slot of changedSlots) {
      if (typeof slot.value === "string") slot.absence = slot.value;
      else if (isCompressed(slot.value)) this.decompressAndRead(slot, slot.value);
      else slot.ids = this.readPack(slot.value);
    }
    this.dropRemovedResources();
  }

  /** Return the names of the packs that are absent for a reason, and have not been returned before. */
  takeAbsentPacks(reason: Absence): string[] {
    const names: string[] = [];
    this.slots.forEach((slot, index) => {
      if (slot.absence !== reason || slot.isRequested) return;
      slot.isRequested = true;
      names.push(`_pack${index}`);
    });
    return names;
  }

  private measureLink(changedSlots: Slot[]): void {
    const values = changedSlots.map(({ value }) => value);
    if (values.some((value) => typeof value === "string")) {
      this.linkMeter.reset(); // The transfer was cut short.
    } else if (values.length) {
      const byteCount = (values as DataView[]).reduce((sum, pack) => sum + pack.byteLength, 0);
      this.linkMeter.record(byteCount, (this.source.get("_arrived") as number) ?? 1);
    }
  }

  private get isDecompressing(): boolean {
    return this.slots.some((slot) => slot.isDecompressing);
  }

  private async decompressAndRead(slot: Slot, compressed: DataView): Promise<void> {
    slot.isDecompressing = true;
    try {
      const pack = await decompress(compressed);
      if (this.slots.includes(slot)) slot.ids = this.readPack(pack);
    } catch {
      slot.absence = "stopped"; // Memory may have run out. The user can ask for the pack again.
    }
    slot.isDecompressing = false;
    this.dropRemovedResources();
    if (this.isDecompressing) return;
    for (const listener of this.decompressionListeners) listener();
  }

  private dropRemovedResources(): void {
    if (this.isDecompressing) return; // They may have moved to a pack that is yet to be read.
    for (const id of this.removedIds) {
      this.resources.delete(id);
      this.pieced.delete(id);
    }
    this.removedIds.clear();
  }

  /** Add the resources in a pack, and return their ids. */
  private readPack(pack: DataView): number[] {
    const isAligned = pack.byteOffset % 4 === 0;
    const buffer = isAligned ? (pack.buffer as ArrayBuffer) : copyBytes(pack);
    const words = new Uint32Array(buffer, isAligned ? pack.byteOffset : 0, pack.byteLength / 4);
    const ids = [];
    let offset = 0;
    while (offset < words.length) {
      const [id, flags, start, length, totalLength] = words.subarray(offset, offset + HEADER_WORDS);
      offset += HEADER_WORDS;
      const piece = new Uint8Array(buffer, words.byteOffset + 4 * offset, length);
      offset += Math.ceil(length / 4);

      ids.push(id);
      this.removedIds.delete(id);
      const bytes = length === totalLength ? piece : this.addPiece(id, piece, start, totalLength);
      if (!bytes) continue;
      // A resource that moved to another pack keeps its identity, and lets go of the old buffer.
      const existing = this.resources.get(id);
      if (existing) existing.bytes = bytes;
      else this.resources.set(id, new Resource(id, flags, bytes));
    }
    return ids;
  }

  /** Store one piece of a resource. Return all its bytes if no piece is now missing. */
  private addPiece(id: number, piece: Uint8Array, start: number, totalLength: number) {
    const resource: PiecedResource = this.pieced.get(id) ?? {
      bytes: new Uint8Array(totalLength),
      pieceLengths: new Map(),
    };
    this.pieced.set(id, resource);
    resource.bytes.set(piece, start);
    resource.pieceLengths.set(start, piece.length);
    const arrivedLength = [...resource.pieceLengths.values()].reduce((a, b) => a + b);
    return arrivedLength === totalLength ? resource.bytes : undefined;
  }
}
