import type { BusinessKind, BusinessUser } from '@talad/contract';
import { type ReactElement, type ReactNode, useState } from 'react';
import { factsFrom } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowButton } from '@/kit/list/rows';
import { Facts } from '@/kit/page/facts';
import { PersonalData } from '@/kit/page/reveal';
import { Dialog } from '@/kit/ui/dialog';
import { kinds } from './kinds';
import { text } from './text';

interface UsersProps {
  kind: BusinessKind;
  businessId: string;
  actions?: (user: BusinessUser) => ReactNode;
}

export function BusinessUsers({ kind, businessId, actions }: UsersProps): ReactElement {
  const { users, revealUser } = kinds[kind].operations;
  const [open, setOpen] = useState<BusinessUser>();
  return (
    <>
      <DataTable
        operation={users}
        fixed={{ businessId }}
        filters={<SearchFilter label={text.search} />}
        cells={{
          name: (user) => <RowButton onClick={() => setOpen(user)}>{user.name ?? user.id}</RowButton>,
        }}
        actions={actions}
      />
      {open && (
        <Dialog title={open.name ?? open.id} description={open.role} onClose={() => setOpen(undefined)}>
          <PersonalData operation={revealUser} masked={open} within={{ businessId }}>
            {(user) => <Facts items={factsFrom(users, user, ['phone', 'email'])} />}
          </PersonalData>
        </Dialog>
      )}
    </>
  );
}
