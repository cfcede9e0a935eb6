import { crc32 } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { deflatePiece, LAST_BLOCK } from '../files/pieces';
import { overlapped } from '../overlapped';

export type ZipEntry = [name: string, text: AsyncIterable<string> | Iterable<string>];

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
      return deflatePiece(bytes, 2);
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
