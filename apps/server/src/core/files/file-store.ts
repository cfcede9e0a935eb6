import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { FileKind, Permission } from '@talad/contract';
import type { File } from '../../generated/client';
import type { Call } from '../call';
import { Config } from '../config';
import { Database } from '../database/database';
import { Vault } from '../vault';
import { overlapped } from './overlapped';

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

const [deflate, inflate] = [promisify(deflateRaw), promisify(inflateRaw)];
const CHUNK_BYTES = 2 ** 20;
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
      // Workbooks and PDFs are compressed already.
      const level = file.contentType.startsWith('text/') ? 1 : 0;
      let [chunks, size] = [0, 0];
      const store = async (chunk: Buffer): Promise<number> => {
        const index = chunks++;
        checksum.update(chunk);
        const sealed = this.vault.seal(
          await deflate(chunk, { level, chunkSize: CHUNK_BYTES }),
          placeOf(id, index),
        );
        await this.db.pool.query('INSERT INTO "FileChunk" ("fileId", index, bytes) VALUES ($1, $2, $3)', [
          id,
          index,
          sealed,
        ]);
        return chunk.length;
      };
      for await (const stored of overlapped(inChunks(content), store)) size += stored;
      await this.db.file.update({ where: { id }, data: { size, sha256: checksum.digest('hex') } });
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

  read(file: Pick<File, 'id' | 'size'>): Readable {
    return Readable.from(this.chunksOf(file), { objectMode: false });
  }

  async discard(id: string): Promise<void> {
    await this.db.file.deleteMany({ where: { id, ready: false } });
  }

  @Interval(600_000)
  async deleteExpired(): Promise<void> {
    const abandoned = { ready: false, createdAt: { lt: new Date(Date.now() - DAY_MS) } };
    await this.db.file.deleteMany({ where: { OR: [{ expiresAt: { lt: new Date() } }, abandoned] } });
  }

  private async *chunksOf({ id, size }: Pick<File, 'id' | 'size'>): AsyncGenerator<Buffer> {
    for (let index = 0, sent = 0; sent < size; index++) {
      const { rows } = await this.db.pool.query<{ bytes: Buffer }>(
        'SELECT bytes FROM "FileChunk" WHERE "fileId" = $1 AND index = $2',
        [id, index],
      );
      if (!rows[0]) throw new Error(`Chunk ${index} of file ${id} is missing`);
      const chunk = await inflate(this.vault.open(rows[0].bytes, placeOf(id, index)), {
        chunkSize: CHUNK_BYTES,
      });
      sent += chunk.length;
      yield chunk;
    }
  }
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
