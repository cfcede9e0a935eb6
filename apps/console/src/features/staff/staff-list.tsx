import { imports, type Invitation, staff, staffStatuses } from '@talad/contract';
import { UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DialogForm } from '@/kit/form/record-forms';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import { RowLink } from '@/kit/list/rows';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { ImportButton } from '../imports/import-button';
import { importPaths } from '../imports/paths';
import { useRoles } from '../roles/use-roles';
import { LinkDialog } from './link-dialog';
import { staffPaths } from './paths';
import { columns, StaffInputs, StatusBadges, usePositions } from './staff-inputs';
import { text } from './text';

export default function StaffList(): ReactElement {
  const allowed = useCan()(staff.invite);
  return (
    <Page
      title={staff.list.title}
      actions={
        <>
          <ImportButton operation={imports.previewStaff} to={importPaths.staff} />
          {allowed && <Invite />}
        </>
      }
    >
      <DataTable
        operation={staff.list}
        filters={allowed && <Filters />}
        cells={{
          name: ({ id, name }) => <RowLink to={recordLink(staffPaths.detail, id)}>{name}</RowLink>,
          status: (member) => <StatusBadges {...member} />,
        }}
      />
    </Page>
  );
}

function Filters(): ReactElement {
  return (
    <>
      <SearchFilter label={text.search} />
      <SelectFilter name="status" label={columns.status.label} options={staffStatuses} />
      <PickerFilter name="roleId" label={text.role} options={useRoles()} />
      <PickerFilter name="positionId" label={columns.position.label} options={usePositions()} />
    </>
  );
}

function Invite(): ReactElement {
  const t = useText();
  const [step, setStep] = useState<'form' | Invitation>();
  const close = (): void => setStep(undefined);
  return (
    <>
      <Button onClick={() => setStep('form')}>
        <UserPlus />
        {t(text.invite)}
      </Button>
      {step === 'form' && (
        <DialogForm
          title={t(text.invite)}
          description={t(text.inviteHint)}
          operation={staff.invite}
          initial={{ name: '', username: '', email: null, positionId: null, upstreamId: null, roleIds: [] }}
          messages={{ failure: text.inviteFailed }}
          submit={text.invite}
          className="max-w-xl"
          onDone={setStep}
          onClose={close}
        >
          <StaffInputs inviting />
        </DialogForm>
      )}
      {typeof step === 'object' && <LinkDialog {...step} onClose={close} />}
    </>
  );
}
