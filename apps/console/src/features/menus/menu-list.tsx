import { ADMIN_ROLE, type MenuEntry, menus } from '@talad/contract';
import { Eye } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useApi } from '@/kit/api/queries';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowButton } from '@/kit/list/rows';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { Title } from '@/kit/page/title';
import { useCan } from '@/kit/session';
import { MenuIcon } from '@/kit/shell/menu-icon';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { cn } from '@/kit/ui/cn';
import { Dialog } from '@/kit/ui/dialog';
import { Picker } from '@/kit/ui/picker';
import { words } from '@/kit/words';
import { useRoles } from '../roles/use-roles';
import { EditEntry } from './edit-entry';
import { text } from './text';

export default function MenuList(): ReactElement {
  const t = useText();
  const roles = useRoles();
  const [opened, setOpened] = useState<MenuEntry | 'preview'>();
  const close = (): void => setOpened(undefined);
  const named = (ids: string[]): ReactElement => {
    const names = roles.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    return <span className="block min-w-40 py-1 whitespace-normal">{names.join(', ')}</span>;
  };
  const muted = (label: string): ReactElement => <span className="text-muted-foreground">{label}</span>;
  const preview = useCan()(menus.preview) && (
    <Button variant="outline" onClick={() => setOpened('preview')}>
      <Eye />
      {t(text.preview)}
    </Button>
  );
  return (
    <Page title={menus.list.title} actions={preview}>
      <DataTable
        operation={menus.list}
        filters={<SearchFilter label={words.search} />}
        cells={{
          titleEn: (entry) => (
            <span
              className={cn('flex items-center gap-2.5', entry.parentId ? 'pl-6' : '[&_button]:font-medium')}
            >
              <MenuIcon name={entry.icon} />
              <RowButton onClick={() => setOpened(entry)}>{entry.titleEn}</RowButton>
            </span>
          ),
          allowedRoles: ({ allowedRoles }) =>
            allowedRoles.length > 0 ? named(allowedRoles) : muted(t(text.allWhoCan)),
          openTo: ({ openTo, link }) => (openTo ? named(openTo) : link ? muted(t(text.everyone)) : undefined),
        }}
      />
      {opened === 'preview' && <Preview onClose={close} />}
      {typeof opened === 'object' && <EditEntry entry={opened} onClose={close} />}
    </Page>
  );
}

function Preview({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const [roleId, setRoleId] = useState(ADMIN_ROLE);
  return (
    <Dialog title={t(text.preview)} onClose={onClose} className="max-w-sm">
      <Picker
        label={t(text.role)}
        options={useRoles()}
        value={roleId}
        onChange={(id) => setRoleId(id ?? ADMIN_ROLE)}
      />
      <Loaded query={useApi(menus.preview, { roleId })}>
        {({ items }) => (
          <ul
            aria-label={t(menus.list.title)}
            tabIndex={0}
            className="grid h-[55vh] content-start gap-1.5 overflow-y-auto rounded-md border p-3"
          >
            {items
              .flatMap((item) => [item, ...item.children])
              .map((item) => (
                <li
                  key={item.id}
                  className={cn(
                    'flex items-center gap-3 leading-4.5 font-medium',
                    !('children' in item) && 'ml-7',
                  )}
                >
                  <MenuIcon name={item.icon} />
                  <span>
                    <Title title={item.title} />
                  </span>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}
