import { negotiate } from '@fastify/accept-negotiator';
import { Controller } from '@nestjs/common';
import {
  allPermissions,
  type FileKind,
  files,
  type Input,
  type Page,
  type Permission,
  type StoredFile,
} from '@talad/contract';
import { bahtText } from '@talad/thai';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, literally, Prisma } from '../../core/database/database';
import { FileStore } from '../../core/files/file-store';
import { type Download, type Http, Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import { found } from '../../core/upstream/upstream-writes';
import { refuseIfFrozen } from '../payouts/freeze';

const include = { downloads: { orderBy: { at: 'asc' } } } as const;
type Row = Prisma.FileGetPayload<{ include: typeof include }>;

@Controller()
export class FilesController {
  constructor(
    private readonly db: Database,
    private readonly store: FileStore,
    private readonly audit: AuditLog,
  ) {}

  @Serves(files.list)
  async list(query: Input<typeof files.list>, call: Call): Promise<Page<StoredFile>> {
    const lacking = allPermissions.filter((permission) => !call.staff.permissions.has(permission));
    const where: Prisma.FileWhereInput = {
      ...collectable(call),
      NOT: { permissions: { hasSome: lacking } },
      kind: query.kind ?? Prisma.skip,
      name: { contains: literally(query.q ?? ''), mode: 'insensitive' },
      downloads: query.state ? { [query.state === 'new' ? 'none' : 'some']: {} } : Prisma.skip,
    };
    const [rows, total] = await Promise.all([
      this.db.file.findMany({ where, include, ...pageArguments(query, '-createdAt') }),
      this.db.file.count({ where }),
    ]);
    return { items: rows.map(toStoredFile), total };
  }

  @Serves(files.get)
  async get({ id }: Input<typeof files.get>, call: Call): Promise<StoredFile> {
    return toStoredFile(await this.open(id, call));
  }

  @Serves(files.content)
  async content({ id }: Input<typeof files.content>, call: Call, { request }: Http): Promise<Download> {
    const file = await this.open(id, call);
    const facts = { rows: file.rows, sha256: file.sha256, firstTakenBy: file.downloads[0]?.username };
    await this.db.$transaction(async (tx) => {
      await tx.fileDownload.createMany({
        data: { fileId: id, username: call.staff.username },
        skipDuplicates: true,
      });
      await this.audit.record(call, { recordId: id, recordName: file.name, facts }, tx);
    });
    const takesGzip = negotiate(request.headers['accept-encoding'] ?? '', ['gzip']) !== null;
    return { name: file.name, contentType: file.contentType, ...this.store.read(file, takesGzip) };
  }

  private async open(id: string, call: Call): Promise<Row> {
    const file = found(await this.db.file.findFirst({ where: { id, ...collectable(call) }, include }));
    call.require(...(file.permissions as Permission[]));
    if (file.kind === 'bank' && !file.settled) await refuseIfFrozen(this.db);
    return file;
  }
}

/** The caller's own, their roles', and those with no owner. Each also needs the file's permissions. */
function collectable({ staff }: Call): Prisma.FileWhereInput {
  return {
    ready: true,
    AND: [
      { OR: [{ ownerId: staff.id }, { ownerId: null }, { roleId: { in: staff.roleIds } }] },
      { OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] },
    ],
  };
}

function toStoredFile(file: Row): StoredFile {
  return {
    ...file,
    kind: file.kind as FileKind,
    total: file.satang === null ? null : bahtText(Number(file.satang)),
    createdAt: file.createdAt.toISOString(),
    expiresAt: file.expiresAt?.toISOString() ?? null,
    downloadedBy: file.downloads.map(({ username }) => username),
    firstDownloadAt: file.downloads[0]?.at.toISOString() ?? null,
  };
}
