import { type DynamicModule, Module } from '@nestjs/common';
import { AccessChanges } from './access/access-changes';
import { SessionCookie } from './access/session-cookie';
import { Sessions } from './access/sessions';
import { StaffDirectory } from './access/staff-directory';
import { AuditKey } from './audit/audit-key';
import { AuditLog } from './audit/audit-log';
import { Config } from './config';
import { Database } from './database/database';
import { FileStore } from './files/file-store';
import { Images } from './images/images';
import { JobQueue } from './jobs/job-queue';
import { Jobs } from './jobs/jobs';
import { Fallbacks } from './lists/fallbacks';
import { Lists } from './lists/lists';
import { Log } from './log';
import { LookupCache } from './lookups/lookup-cache';
import { Pace } from './pace';
import { Upstream } from './upstream/upstream';
import { UpstreamWrites } from './upstream/upstream-writes';
import { WriteClaims } from './upstream/write-claims';
import { Vault } from './vault';

const machinery = [
  AccessChanges,
  AuditKey,
  AuditLog,
  Database,
  Fallbacks,
  FileStore,
  Images,
  JobQueue,
  Jobs,
  Lists,
  LookupCache,
  Pace,
  SessionCookie,
  Sessions,
  StaffDirectory,
  Upstream,
  UpstreamWrites,
  Vault,
  WriteClaims,
];

/** What every feature may inject. */
@Module({})
export class CoreModule {
  static with(config: Config, log: Log): DynamicModule {
    const providers = [{ provide: Config, useValue: config }, { provide: Log, useValue: log }, ...machinery];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
