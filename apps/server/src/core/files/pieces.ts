import { promisify } from 'node:util';
import { constants, deflateRaw, inflateRaw } from 'node:zlib';

// Flushed like this, pieces that were deflated apart join into one stream, which an empty block ends.
const PIECE = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 17 };
export const LAST_BLOCK = new Uint8Array([3, 0]);

/** Deflated, with no name and no time. */
const GZIP_HEADER = new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

export function deflatePiece(bytes: Buffer, level: number): Promise<Buffer<ArrayBuffer>> {
  return promisify(deflateRaw)(bytes, { ...PIECE, level });
}

export function inflatePiece(piece: Buffer): Promise<Buffer> {
  return promisify(inflateRaw)(piece, PIECE);
}

/** `crc32` and `size` are those of the whole before it was deflated. */
export async function* asGzip(
  pieces: AsyncIterable<Buffer>,
  crc32: number,
  size: number,
): AsyncGenerator<Uint8Array> {
  yield GZIP_HEADER;
  yield* pieces;
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(size, trailer.writeUInt32LE(crc32));
  yield Buffer.concat([LAST_BLOCK, trailer]);
}
