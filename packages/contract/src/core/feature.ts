import type { AuditAction } from './audit-action';
import type { MenuSeed } from './menu';
import type { Operation } from './operation';

/** What a feature adds to the contract. */
export interface Feature {
  operations: Record<string, Operation>;
  menu?: MenuSeed[];
  /** Audit actions that belong to no operation, such as those of a job or a command. */
  actions?: Record<string, AuditAction>;
}
