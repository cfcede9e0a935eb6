import { support, type SupportUser } from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { factsFrom } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowButton } from '@/kit/list/rows';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { PersonalData } from '@/kit/page/reveal';
import { Dialog } from '@/kit/ui/dialog';
import { words } from '@/kit/words';

export default function SupportList(): ReactElement {
  const [opened, setOpened] = useState<SupportUser>();
  return (
    <Page title={support.list.title}>
      <DataTable
        operation={support.list}
        filters={<SearchFilter label={words.search} />}
        cells={{ name: (user) => <RowButton onClick={() => setOpened(user)}>{user.name}</RowButton> }}
      />
      {opened && (
        <Dialog title={opened.name} description={opened.role} onClose={() => setOpened(undefined)}>
          <PersonalData operation={support.reveal} masked={opened}>
            {(user) => <Facts items={factsFrom(support.list, user, ['email', 'phone'])} />}
          </PersonalData>
        </Dialog>
      )}
    </Page>
  );
}
