import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

export type ZipEntry = [name: string, text: AsyncIterable<string> | Iterable<string>];

const deflate = promisify(deflateRaw);
// Flushed like this, pieces that were deflated apart join into one stream, which an empty block ends.
const PIECE = { level: 2, finishFlush: constants.Z_SYNC_FLUSH };
const LAST_BLOCK = new Uint8Array([3, 0]);
const DEFLATED = 8;

/** Holds one piece of text at a time, and deflates it off the main thread. */
export async function* writeZip(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for await (const [filename, pieces] of entries) {
    const file: ZipInputFile = { filename, size: 0, crc: 0, compression: DEFLATED };
    zip.add(file);
    for await (const piece of pieces) {
      const bytes = Buffer.from(piece);
      file.size += bytes.length;
      file.crc = crc32(bytes, file.crc);
      file.ondata?.(null, await deflate(bytes, PIECE), false);
      yield* written.splice(0);
    }
    file.ondata?.(null, LAST_BLOCK, true);
  }
  zip.end();
  yield* written;
}
