import { Injectable } from '@nestjs/common';
import { ADMIN_ROLE, allPermissions, type Permission, permissions } from '@talad/contract';
import type { Staff } from '../call';
import { Database, type Transaction } from '../database/database';

export interface Grants {
  id: string;
  permissions: string[];
}

export interface StaffRow {
  id: string;
  username: string;
  name: string;
  upstreamId: string | null;
  enrolled: boolean;
  roles: (Grants & { passwordOnly: boolean })[];
}

/** The columns of a StaffRow, from "Staff" under the name `staff`. */
export const STAFF_COLUMNS = `staff.id, staff.username, staff.name, staff."upstreamId", staff."totpSecret" IS NOT NULL AS enrolled,
  (SELECT coalesce(json_agg(json_build_object('id', role.id, 'permissions', role.permissions, 'passwordOnly', role."passwordOnly")), '[]')
   FROM "StaffRole" held JOIN "Role" role ON role.id = held."roleId" WHERE held."staffId" = staff.id) AS roles`;

/** A stored permission that this release does not know is left out. */
export function permissionsOf(roles: Grants[]): Set<Permission> {
  const stored = roles.flatMap((role) => (role.id === ADMIN_ROLE ? allPermissions : role.permissions));
  return new Set(stored.filter((name): name is Permission => name in permissions));
}

export function isSensitive(roles: Grants[]): boolean {
  return [...permissionsOf(roles)].some((name) => permissions[name].sensitive);
}

/** Asked on every request, since a release may add a sensitive permission to a role that had none. */
export function mayUsePasswordAlone({ enrolled, roles }: StaffRow): boolean {
  return !enrolled && roles.length > 0 && roles.every((role) => role.passwordOnly) && !isSensitive(roles);
}

export function toStaff({ id, username, name, upstreamId, roles }: StaffRow): Staff {
  return {
    id,
    username,
    name,
    upstreamId,
    roleIds: roles.map((role) => role.id),
    permissions: permissionsOf(roles),
  };
}

const ACTIVE = `SELECT ${STAFF_COLUMNS} FROM "Staff" staff WHERE id = $1::uuid AND NOT disabled`;

export async function activeStaffRow(tx: Transaction, id: string): Promise<StaffRow | undefined> {
  return (await tx.$queryRawUnsafe<StaffRow[]>(ACTIVE, id))[0];
}

@Injectable()
export class StaffDirectory {
  constructor(private readonly db: Database) {}

  /** With the permissions that they hold now; nobody, if they are disabled. */
  async active(id: string): Promise<Staff | undefined> {
    const row = await activeStaffRow(this.db, id);
    return row && toStaff(row);
  }
}
