import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { overlapped } from '../files/overlapped';

export type ZipEntry = [name: string, text: AsyncIterable<string> | Iterable<string>];

const deflate = promisify(deflateRaw);
// Flushed like this, pieces that were deflated apart join into one stream, which an empty block ends.
const PIECE = { level: 2, chunkSize: 2 ** 18, finishFlush: constants.Z_SYNC_FLUSH };
const LAST_BLOCK = new Uint8Array([3, 0]);
const DEFLATED = 8;

/** Deflates each piece of text off the main thread, while the next is made. */
export async function* writeZip(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for await (const [filename, pieces] of entries) {
    const file: ZipInputFile = { filename, size: 0, crc: 0, compression: DEFLATED };
    zip.add(file);
    const pack = (piece: string): Promise<Buffer<ArrayBuffer>> => {
      const bytes = Buffer.from(piece);
      file.size += bytes.length;
      file.crc = crc32(bytes, file.crc);
      return deflate(bytes, PIECE);
    };
    for await (const packed of overlapped(pieces, pack)) {
      file.ondata?.(null, packed, false);
      yield* written.splice(0);
    }
    file.ondata?.(null, LAST_BLOCK, true);
  }
  zip.end();
  yield* written;
}
