import { roles } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { useHistoryTab } from '@/kit/audit/history-tab';
import { EditForm, FRESH } from '@/kit/form/record-forms';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { Tabs } from '@/kit/page/tabs';
import { useRecordId } from '@/kit/route';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { rolePaths } from './paths';
import { RoleInputs } from './role-inputs';
import { text } from './text';

export default function EditRole(): ReactElement {
  const t = useText();
  const id = useRecordId();
  const query = useApi(roles.get, { id }, FRESH);
  const content = (
    <Loaded query={query}>
      {(role) =>
        role.editable ? (
          <EditForm
            operation={roles.update}
            record={role}
            messages={{ success: text.saved, failure: text.saveFailed }}
            list={rolePaths.matrix}
          >
            <RoleInputs />
          </EditForm>
        ) : (
          <Alert tone="note">{t(text.notEditable)}</Alert>
        )
      }
    </Loaded>
  );
  return (
    <Page title={text.edit} back={rolePaths.matrix}>
      <Tabs tabs={[{ id: 'permissions', label: text.details, content }, useHistoryTab('role', id)]} />
    </Page>
  );
}
