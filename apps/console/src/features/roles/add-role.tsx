import { fill, type Role, roles } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { FRESH, PageForm } from '@/kit/form/record-forms';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { useCan } from '@/kit/session';
import { rolePaths } from './paths';
import { RoleInputs } from './role-inputs';
import { text } from './text';

/** With an id, it starts as a copy of that role. */
export default function AddRole(): ReactElement {
  const id = useRecordId();
  const can = useCan();
  const query = useApi(roles.get, { id }, { ...FRESH, enabled: Boolean(id) });
  const form = (original?: Role): ReactElement => (
    <PageForm
      operation={roles.create}
      initial={{
        nameEn: original ? fill(text.copyOf.en, { name: original.nameEn }) : '',
        nameTh: original ? fill(text.copyOf.th, { name: original.nameTh }) : '',
        permissions: original?.permissions.filter(can) ?? [],
        passwordOnly: original?.passwordOnly ?? false,
      }}
      messages={{ success: text.added, failure: text.addFailed }}
      list={rolePaths.matrix}
    >
      <RoleInputs />
    </PageForm>
  );
  return (
    <Page title={text.add} back={rolePaths.matrix}>
      {id ? <Loaded query={query}>{form}</Loaded> : form()}
    </Page>
  );
}
