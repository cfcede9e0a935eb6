import { type Column, MAX_PAGE_SIZE, staff, type StaffMember, staffStatuses } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { CheckboxListField, PickerField } from '@/kit/form/choice-fields';
import { TextField } from '@/kit/form/text-field';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import type { Option } from '@/kit/ui/picker';
import { useRoles } from '../roles/use-roles';
import { text } from './text';

export const columns = staff.list.columns as Record<keyof StaffMember, Column>;

export function usePositions(): Option[] {
  return useApi(staff.positions, { pageSize: MAX_PAGE_SIZE }).data?.items ?? [];
}

const tones = { active: 'good', invited: 'neutral', expired: 'warning', disabled: 'bad' } as const;

export function StatusBadges({ status, locked }: StaffMember): ReactElement {
  const t = useText();
  return (
    <span className="inline-flex gap-1">
      <Badge tone={tones[status]}>{t(staffStatuses[status])}</Badge>
      {locked && <Badge tone="warning">{t(text.locked)}</Badge>}
    </span>
  );
}

export function StaffInputs({ inviting, own }: { inviting?: boolean; own?: boolean }): ReactElement {
  const t = useText();
  const roles = useRoles().map((role) => ({ ...role, disabled: own || !role.grantable }));
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="name" label={columns.name.label} />
        {inviting && (
          <TextField
            name="username"
            label={columns.username.label}
            autoCapitalize="none"
            spellCheck={false}
          />
        )}
        <TextField name="email" label={columns.email.label} optional inputMode="email" />
        <PickerField name="positionId" label={columns.position.label} optional options={usePositions()} />
      </div>
      <CheckboxListField name="roleIds" label={columns.roles.label} options={roles} />
      {!own && (
        <TextField name="upstreamId" label={columns.upstreamId.label} optional hint={t(text.upstreamHint)} />
      )}
    </>
  );
}
