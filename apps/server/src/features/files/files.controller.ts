import { Controller } from '@nestjs/common';
import {
  type FileKind,
  files,
  type Input,
  type Page,
  type Permission,
  allPermissions,
  type StoredFile,
} from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, literally, Prisma } from '../../core/database/database';
import { FileStore } from '../../core/files/file-store';
import { type Download, Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import { found } from '../../core/upstream/upstream-writes';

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
    };
    const [rows, total] = await Promise.all([
      this.db.file.findMany({ where, ...pageArguments(query, '-createdAt') }),
      this.db.file.count({ where }),
    ]);
    const items = rows.map((file) => ({
      ...file,
      kind: file.kind as FileKind,
      createdAt: file.createdAt.toISOString(),
      expiresAt: file.expiresAt?.toISOString() ?? null,
    }));
    return { items, total };
  }

  @Serves(files.content)
  async content({ id }: Input<typeof files.content>, call: Call): Promise<Download> {
    const file = found(await this.db.file.findFirst({ where: { id, ...collectable(call) } }));
    call.require(...(file.permissions as Permission[]));
    await this.audit.record(call, { recordId: id, recordName: file.name, facts: { rows: file.rows } });
    return { ...file, content: this.store.read(file) };
  }
}

function collectable({ staff }: Call): Prisma.FileWhereInput {
  return { ownerId: staff.id, ready: true, OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] };
}
