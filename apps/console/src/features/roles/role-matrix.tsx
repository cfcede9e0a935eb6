import { areas, both, MAX_ROLES, type Permission, type Role, roles } from '@talad/contract';
import { Check, Copy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { ExportButton } from '@/kit/list/export-button';
import { AddButton, DeleteButton, EditButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { recordLink } from '@/kit/route';
import { useCan } from '@/kit/session';
import { type Phrase, useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { words } from '@/kit/words';
import { staffPaths } from '../staff/paths';
import { rolePaths } from './paths';
import { PermissionName } from './role-inputs';
import { text } from './text';

export default function RoleMatrix(): ReactElement {
  const query = useApi(roles.list, { pageSize: MAX_ROLES });
  return (
    <Page
      title={roles.list.title}
      actions={
        <>
          {query.data && (
            <ExportButton
              operation={roles.list}
              filters={{}}
              shownColumns={Object.keys(roles.list.columns)}
            />
          )}
          <AddButton operation={roles.create} to={rolePaths.add} label={text.add} />
        </>
      }
    >
      <Loaded query={query}>{({ items }) => <Matrix items={items} />}</Loaded>
    </Page>
  );
}

function Matrix({ items }: { items: Role[] }): ReactElement {
  const t = useText();
  const line = (key: string, label: ReactNode, holds: (role: Role) => boolean): ReactElement => (
    <tr key={key} className="group border-t">
      <th
        scope="row"
        className="sticky left-0 min-w-72 bg-card px-3 py-1.5 text-left font-normal group-hover:bg-muted"
      >
        {label}
      </th>
      {items.map((role) => (
        <td key={role.id} className="relative border-l group-hover:bg-muted">
          {holds(role) && <Check className="mx-auto text-primary" />}
          <span className="sr-only">{t(holds(role) ? text.held : text.notHeld)}</span>
        </td>
      ))}
    </tr>
  );
  const group = (title: Phrase, lines: ReactNode): ReactElement => (
    <tbody key={title.en}>
      <tr className="border-t bg-muted">
        <th scope="rowgroup" colSpan={items.length + 1} className="px-3 py-1 text-left text-xs font-semibold">
          <span className="sticky left-3">{t(title)}</span>
        </th>
      </tr>
      {lines}
    </tbody>
  );
  return (
    <Card role="region" aria-label={t(roles.list.title)} tabIndex={0} className="relative overflow-auto">
      <table className="w-full">
        <thead className="sticky top-0 z-10 bg-card shadow-[0_1px_var(--border)]">
          <tr>
            <th
              scope="col"
              className="sticky left-0 bg-card px-3 py-2 text-left align-bottom text-xs font-medium text-muted-foreground"
            >
              {t(text.permission)}
            </th>
            {items.map((role) => (
              <RoleHeading key={role.id} role={role} />
            ))}
          </tr>
        </thead>
        {areas.map((area) =>
          group(
            area.title,
            (Object.keys(area.permissions) as Permission[]).map((name) =>
              line(name, <PermissionName name={name} />, (role) => role.permissions.includes(name)),
            ),
          ),
        )}
        {group(
          text.signIn,
          line('password', t(text.passwordOnly), (role) => role.passwordOnly),
        )}
      </table>
    </Card>
  );
}

function RoleHeading({ role }: { role: Role }): ReactElement {
  const t = useText();
  const { id, editable, staffCount } = role;
  const name = t(both(role.nameEn, role.nameTh));
  const people = t(text.people, { count: staffCount });
  return (
    <th scope="col" className="w-24 min-w-24 border-l px-1 pt-2 pb-1 align-bottom font-medium">
      <span className="line-clamp-2 leading-5 wrap-anywhere">{name}</span>
      <span className="block text-xs font-normal text-muted-foreground">
        {useCan()('staff.manage') ? (
          <Link to={`${staffPaths.list}?roleId=${id}`} className="inline-block py-1 hover:underline">
            {people}
          </Link>
        ) : (
          people
        )}
      </span>
      <span className="flex justify-center">
        {editable && <EditButton operation={roles.update} to={recordLink(rolePaths.edit, id)} name={name} />}
        <Button asChild variant="ghost" size="icon-sm">
          <Link
            to={recordLink(rolePaths.add, id)}
            aria-label={t(text.copyNamed, { name })}
            title={t(words.copy)}
          >
            <Copy />
          </Link>
        </Button>
        {editable && staffCount === 0 && (
          <DeleteButton
            operation={roles.delete}
            input={{ id }}
            name={name}
            warning={text.deleteWarning}
            messages={{ success: text.deleted, failure: text.deleteFailed }}
          />
        )}
      </span>
    </th>
  );
}
