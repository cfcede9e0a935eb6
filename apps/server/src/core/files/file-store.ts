import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { FileKind, Permission } from '@talad/contract';
import type { File } from '../../generated/client';
import type { Call } from '../call';
import { Config } from '../config';
import { Database } from '../database/database';
import type { Download } from '../http/serves';
import { overlapped } from '../overlapped';
import { Vault } from '../vault';
import { asGzip, deflatePiece, inflatePiece } from './pieces';

export interface NewFile {
  /** With no owner, it is open to all who hold its permissions. */
  ownerId: string | null;
  roleId?: string | null;
  periodFrom?: string | null;
  periodTo?: string | null;
  kind: FileKind;
  name: string;
  contentType: string;
  permissions: Permission[];
  expiresAt: Date | null;
}

type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
type NewExport = Omit<NewFile, 'ownerId' | 'kind' | 'permissions' | 'expiresAt'>;

const CHUNK_BYTES = 2 ** 18;
const LARGE_BYTES = 2 ** 20;
const DAY_MS = 24 * 3_600_000;

/** Files live in Postgres, in deflated and encrypted chunks, so that one backup holds everything. */
@Injectable()
export class FileStore {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
    private readonly config: Config,
  ) {}

  /** Stores a draft, which nobody sees until it is marked ready. A failed write leaves nothing. */
  async write(file: NewFile, content: Content): Promise<string> {
    const { id } = await this.db.file.create({ data: file });
    try {
      const checksum = createHash('sha256');
      const level = isText(file) ? 1 : 0;
      let [chunks, size, crc] = [0, 0, 0];
      const store = async (chunk: Buffer): Promise<number> => {
        const index = chunks++;
        checksum.update(chunk);
        crc = crc32(chunk, crc);
        const sealed = this.vault.seal(await deflatePiece(chunk, level), placeOf(id, index));
        await this.db.pool.query('INSERT INTO "FileChunk" ("fileId", index, bytes) VALUES ($1, $2, $3)', [
          id,
          index,
          sealed,
        ]);
        return chunk.length;
      };
      for await (const stored of overlapped(inChunks(content), store)) size += stored;
      await this.db.file.update({
        where: { id },
        data: { size, chunkCount: chunks, crc32: crc, sha256: checksum.digest('hex') },
      });
      return id;
    } catch (error) {
      await this.discard(id);
      throw error;
    }
  }

  /** A draft of the caller's own, which expires, and needs every permission that reading its content did. */
  async writeExport(call: Call, file: NewExport, content: Content): Promise<string> {
    const name = file.name.replace(/[\s/\\:*?"<>|]+/g, '_');
    const expiresAt = new Date(Date.now() + this.config.exportDays * DAY_MS);
    const id = await this.write(
      { ...file, name, expiresAt, ownerId: call.staff.id, kind: 'export', permissions: [] },
      content,
    );
    await this.db.file.update({ where: { id }, data: { permissions: [...call.needed] } });
    return id;
  }

  /** A large text is given as it is stored, in gzip, to a reader that takes it. Its size is then not known. */
  read(file: File, takesGzip: boolean): Pick<Download, 'content' | 'size' | 'encoding'> {
    const { size } = file;
    const pieces = this.piecesOf(file);
    const bytes = { objectMode: false };
    return takesGzip && isText(file) && size > LARGE_BYTES && file.crc32 !== null
      ? { content: Readable.from(asGzip(pieces, Number(file.crc32), size), bytes), encoding: 'gzip' }
      : { content: Readable.from(overlapped(pieces, inflatePiece), bytes), size };
  }

  async discard(id: string): Promise<void> {
    await this.db.file.deleteMany({ where: { id, ready: false } });
  }

  @Interval(600_000)
  async deleteExpired(): Promise<void> {
    const abandoned = { ready: false, createdAt: { lt: new Date(Date.now() - DAY_MS) } };
    await this.db.file.deleteMany({ where: { OR: [{ expiresAt: { lt: new Date() } }, abandoned] } });
  }

  private async *piecesOf({ id, chunkCount }: File): AsyncGenerator<Buffer> {
    for (let index = 0; index < chunkCount; index++) {
      const { rows } = await this.db.pool.query<{ bytes: Buffer }>(
        'SELECT bytes FROM "FileChunk" WHERE "fileId" = $1 AND index = $2',
        [id, index],
      );
      if (!rows[0]) throw new Error(`Chunk ${index} of file ${id} is missing`);
      yield this.vault.open(rows[0].bytes, placeOf(id, index));
    }
  }
}

/** Workbooks and PDFs are compressed already. */
function isText({ contentType }: Pick<File, 'contentType'>): boolean {
  return contentType.startsWith('text/');
}

function placeOf(fileId: string, index: number): string {
  return `file ${fileId} ${index}`;
}

async function* inChunks(content: Content): AsyncGenerator<Buffer> {
  let parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of content) {
    parts.push(part);
    size += part.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(parts);
    [parts, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(parts);
}
