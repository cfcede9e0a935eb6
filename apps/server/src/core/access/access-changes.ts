import { Injectable } from '@nestjs/common';
import { ADMIN_ROLE, type Permission, Problem } from '@talad/contract';
import type { Call, Staff } from '../call';
import { Database, type Transaction } from '../database/database';
import { activeStaffRow, type Grants, permissionsOf, toStaff } from './staff-directory';

const ACCESS_LOCK = 72_707_371;

/** Undefined for the command line, which may do anything. */
export type Changer = Staff | undefined;

/** Whether they hold everything that these roles do. Only an admin holds the permissions still to come. */
export function covers(changer: Changer, roles: Grants[]): boolean {
  if (!changer || changer.roleIds.includes(ADMIN_ROLE)) return true;
  return (
    roles.every((role) => role.id !== ADMIN_ROLE) &&
    [...permissionsOf(roles)].every((permission) => changer.permissions.has(permission))
  );
}

/**
 * Changes to accounts and roles take turns, and each is judged by what its maker holds when its turn comes.
 * Only an admin can change an admin and nobody can change themselves, so the last admin always remains.
 */
@Injectable()
export class AccessChanges {
  constructor(private readonly db: Database) {}

  make<Result>(
    call: Call,
    permission: Permission,
    change: (tx: Transaction, changer: Changer) => Promise<Result>,
  ): Promise<Result> {
    return this.db.$transaction(async (tx) => {
      await tx.$executeRawUnsafe(`SELECT pg_advisory_xact_lock(${ACCESS_LOCK})`);
      if (!call.actor) return change(tx, undefined);
      const row = await activeStaffRow(tx, call.actor.id);
      const changer = row && toStaff(row);
      if (!changer?.permissions.has(permission)) throw new Problem('forbidden', { values: { permission } });
      return change(tx, changer);
    });
  }
}
