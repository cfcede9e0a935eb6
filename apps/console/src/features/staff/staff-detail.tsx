import { audit, staff, type StaffMember } from '@talad/contract';
import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useApi } from '@/kit/api/queries';
import { AuditTable } from '@/kit/audit/audit-table';
import { useHistoryTab } from '@/kit/audit/history-tab';
import { DialogForm, useEdit } from '@/kit/form/record-forms';
import { factsFrom } from '@/kit/list/cell';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { Tabs } from '@/kit/page/tabs';
import { useRecordId } from '@/kit/route';
import { useCan, useMe } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { words } from '@/kit/words';
import { SessionList } from '../account/session-list';
import { AccessActions } from './access-actions';
import { staffPaths } from './paths';
import { columns, StaffInputs, StatusBadges } from './staff-inputs';
import { text } from './text';

export default function StaffDetail(): ReactElement {
  const id = useRecordId();
  const history = useHistoryTab('staff', id);
  const audited = useCan()(audit.list);
  return (
    <Page title={text.detail} back={staffPaths.list}>
      <Loaded query={useApi(staff.get, { id })}>
        {(member) => (
          <Tabs
            tabs={[
              { id: 'overview', label: text.overview, content: <Overview member={member} /> },
              history,
              audited && {
                id: 'activity',
                label: text.activity,
                content: <AuditTable fixed={{ actor: member.username }} />,
              },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}

function Overview({ member }: { member: StaffMember }): ReactElement {
  const t = useText();
  const { id, manageable } = member;
  const own = useMe().id === id;
  const [editing, setEditing] = useState(false);
  const sessions = useApi(staff.sessions, { id });
  return (
    <div className="grid items-start gap-3 md:grid-cols-2">
      <Card>
        <CardHeader title={member.name}>
          {(manageable || own) && (
            <Button variant="outline" onClick={() => setEditing(true)}>
              <Pencil />
              {t(words.edit)}
            </Button>
          )}
        </CardHeader>
        <div className="p-4">
          <Facts
            items={[
              [columns.status.label, <StatusBadges key="status" {...member} />],
              ...factsFrom(staff.list, member, [
                'username',
                'roles',
                'position',
                'email',
                'upstreamId',
                'secondFactor',
                'lastSignInAt',
              ]),
            ]}
          />
        </div>
      </Card>
      <AccessActions member={member} own={own} />
      <div className="md:col-span-2">
        <Loaded query={sessions}>
          {({ items }) => (
            <SessionList
              sessions={items}
              end={manageable ? { operation: staff.endSessions, input: { id } } : undefined}
            />
          )}
        </Loaded>
      </div>
      {editing && <EditDialog member={member} own={own} onClose={() => setEditing(false)} />}
    </div>
  );
}

function EditDialog({
  member,
  own,
  onClose,
}: {
  member: StaffMember;
  own: boolean;
  onClose: () => void;
}): ReactElement {
  const t = useText();
  return (
    <DialogForm
      {...useEdit(staff.update, member)}
      title={t(words.editNamed, { name: member.username })}
      messages={{ success: text.saved, failure: text.saveFailed }}
      className="max-w-xl"
      onClose={onClose}
    >
      <StaffInputs own={own} />
    </DialogForm>
  );
}
