// Undoes the compression of a pack, which view/wire/compression.py describes.
import { COMPRESSED_PACK } from "../generated/records";

/** The header has COMPRESSED_PACK, the number of words in a row, and the number in the pack. */
const HEADER_BYTES = 12;

export function isCompressed(pack: DataView): boolean {
  return pack.byteLength > 0 && pack.getUint32(0, true) === COMPRESSED_PACK;
}

/** Return the bytes that a zlib stream holds. */
export function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

/** Return the pack that a compressed one was made from. */
export async function decompress(pack: DataView): Promise<DataView> {
  const rowWords = pack.getUint32(4, true);
  const wordCount = pack.getUint32(8, true);
  const packBytes = new Uint8Array(pack.buffer as ArrayBuffer, pack.byteOffset, pack.byteLength);
  const planes = new Uint8Array(await inflate(packBytes.subarray(HEADER_BYTES)));

  const rowCount = Math.ceil(wordCount / rowWords);
  const words = new Int32Array(rowCount * rowWords);
  for (let column = 0; column < rowWords; column++) {
    let word = 0;
    for (let row = 0; row < rowCount; row++) {
      const lowest = 4 * column * rowCount + row;
      const zigzag =
        planes[lowest] |
        (planes[lowest + rowCount] << 8) |
        (planes[lowest + 2 * rowCount] << 16) |
        (planes[lowest + 3 * rowCount] << 24);
      word = (word + ((zigzag >>> 1) ^ -(zigzag & 1))) | 0;
      words[row * rowWords + column] = word;
    }
  }
  return new DataView(words.buffer, 0, 4 * wordCount);
}
