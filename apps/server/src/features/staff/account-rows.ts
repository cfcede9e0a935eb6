import type { StaffMember } from '@talad/contract';
import { covers } from '../../core/access/access-changes';
import type { Staff } from '../../core/call';
import type { Prisma } from '../../core/database/database';
import type { Role } from '../../generated/client';

export const WITH_ACCESS = {
  position: true,
  invitation: true,
  roles: { include: { role: true }, orderBy: { role: { nameEn: 'asc' } } },
} satisfies Prisma.StaffInclude;
export type Account = Prisma.StaffGetPayload<{ include: typeof WITH_ACCESS }>;

export function rolesOf(account: Account): Role[] {
  return account.roles.map((held) => held.role);
}

export function editableFields(
  account: Account,
): Pick<StaffMember, 'name' | 'email' | 'positionId' | 'upstreamId' | 'roleIds'> {
  const { name, email, positionId, upstreamId, roles } = account;
  return { name, email, positionId, upstreamId, roleIds: roles.map((held) => held.roleId).sort() };
}

export function whereStatus(status: StaffMember['status']): Prisma.StaffWhereInput {
  const waiting = { disabled: false, passwordHash: null };
  return {
    disabled: { disabled: true },
    active: { disabled: false, passwordHash: { not: null } },
    invited: { ...waiting, invitation: { expiresAt: { gt: new Date() } } },
    expired: { ...waiting, invitation: { expiresAt: { lte: new Date() } } },
  }[status];
}

function statusOf({ disabled, passwordHash, invitation }: Account): StaffMember['status'] {
  if (disabled) return 'disabled';
  if (passwordHash) return 'active';
  return invitation && invitation.expiresAt > new Date() ? 'invited' : 'expired';
}

export function toMember(account: Account, viewer: Staff, locked: Set<string>): StaffMember {
  const roles = rolesOf(account);
  return {
    ...editableFields(account),
    id: account.id,
    username: account.username,
    position: account.position?.name ?? null,
    roles: {
      en: roles.map((role) => role.nameEn).join(', '),
      th: roles.map((role) => role.nameTh).join(', '),
    },
    status: statusOf(account),
    secondFactor: account.totpSecret ? 'yes' : 'no',
    locked: locked.has(account.username),
    lastSignInAt: account.lastSignInAt?.toISOString() ?? null,
    manageable: account.id !== viewer.id && covers(viewer, roles),
  };
}
