import { Injectable } from '@nestjs/common';
import { ADMIN_ROLE, allPermissions, type Permission } from '@talad/contract';
import type { Staff } from '../call';
import { Database } from '../database/database';

export interface StaffRow {
  id: string;
  username: string;
  name: string;
  upstreamId: string | null;
  roles: { id: string; permissions: string[] }[];
}

/** The columns of a StaffRow, from "Staff" under the name `staff`. */
export const STAFF_COLUMNS = `staff.id, staff.username, staff.name, staff."upstreamId",
  (SELECT coalesce(json_agg(json_build_object('id', role.id, 'permissions', role.permissions)), '[]')
   FROM "StaffRole" held JOIN "Role" role ON role.id = held."roleId" WHERE held."staffId" = staff.id) AS roles`;

export function permissionsOf(roles: StaffRow['roles']): Set<Permission> {
  return new Set(
    roles.flatMap((role) => (role.id === ADMIN_ROLE ? allPermissions : (role.permissions as Permission[]))),
  );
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

@Injectable()
export class StaffDirectory {
  constructor(private readonly db: Database) {}

  /** With the permissions that they hold now; nobody, if they are disabled. */
  async active(id: string): Promise<Staff | undefined> {
    const { rows } = await this.db.pool.query<StaffRow>(
      `SELECT ${STAFF_COLUMNS} FROM "Staff" staff WHERE id = $1 AND NOT disabled`,
      [id],
    );
    return rows[0] && toStaff(rows[0]);
  }
}
