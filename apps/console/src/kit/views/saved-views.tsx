import { type ListOperation, type SavedView, schedules, views } from '@talad/contract';
import { Bookmark, CalendarClock, Check, Plus, Users } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../api/queries';
import { useListQuery } from '../list/use-list-query';
import type { ListTable } from '../list/use-list-table';
import { DeleteButton } from '../page/buttons';
import { useCan } from '../session';
import { useText } from '../text';
import { Button } from '../ui/button';
import { Popover, PopoverClose, PopoverContent, PopoverTrigger } from '../ui/popover';
import { text } from './text';

// A list page needs no form code until someone saves a view.
const SaveViewDialog = lazy(() => import('./save-view-dialog'));

interface SavedViewsProps {
  operation: ListOperation;
  table: ListTable;
  /** Those that the user chose, and the sort. */
  filters: Record<string, string | undefined>;
  /** Those that the screen sets. They are saved too, and only views that have them are offered. */
  fixed?: Record<string, string>;
}

const itemStyle = 'flex min-w-0 flex-1 items-center gap-2 rounded-md px-2 py-1.5 text-left hover:bg-muted';

export function SavedViews({ operation, table, filters, fixed = {} }: SavedViewsProps): ReactElement {
  const t = useText();
  const { set } = useListQuery();
  const maySchedule = useCan()(schedules.create);
  const [wanted, setWanted] = useState(false);
  const [saving, setSaving] = useState(false);
  const { data } = useApi(views.list, { list: operation.path }, { enabled: wanted });
  const offered = data?.items.filter((view) =>
    Object.entries(fixed).every(([name, value]) => view.filters[name] === value),
  );

  const shown = Object.fromEntries(
    Object.entries({ ...filters, ...fixed }).filter(([, value]) => value),
  ) as Record<string, string>;
  const columns = table.getVisibleLeafColumns().map((column) => column.id);
  const isShown = (view: SavedView): boolean =>
    view.columns.join() === columns.join() &&
    Object.keys({ ...shown, ...view.filters }).every((name) => shown[name] === view.filters[name]);
  const show = (view: SavedView): void => {
    const names = Object.keys({ ...filters, ...view.filters }).filter((name) => !(name in fixed));
    set(Object.fromEntries(names.map((name) => [name, view.filters[name]])));
    table.setColumnVisibility(
      Object.fromEntries(Object.keys(operation.columns).map((name) => [name, view.columns.includes(name)])),
    );
  };

  return (
    <>
      <Popover onOpenChange={() => setWanted(true)}>
        <PopoverTrigger asChild>
          <Button variant="outline" onPointerEnter={() => setWanted(true)}>
            <Bookmark />
            {t(text.views)}
          </Button>
        </PopoverTrigger>
        <PopoverContent aria-label={t(text.views)} className="grid w-80">
          {offered?.length === 0 && <p className="px-2 py-1.5 text-muted-foreground">{t(text.none)}</p>}
          {offered?.map((view) => (
            <div key={view.id} className="flex min-w-0 items-center">
              <PopoverClose className={itemStyle} onClick={() => show(view)}>
                <span className="truncate">{view.name}</span>
                {view.roleId && (
                  <Users
                    role="img"
                    aria-label={t(text.sharedBy, { owner: view.owner })}
                    className="text-muted-foreground"
                  />
                )}
                {isShown(view) && <Check className="ml-auto text-primary" />}
              </PopoverClose>
              {maySchedule && (
                <Button asChild variant="ghost" size="icon-sm">
                  <Link to={`/schedules/new?view=${view.id}`} title={t(text.schedule, { name: view.name })}>
                    <CalendarClock />
                  </Link>
                </Button>
              )}
              {view.mine && (
                <DeleteButton
                  operation={views.delete}
                  input={{ id: view.id }}
                  name={view.name}
                  warning={text.deleteWarning}
                  messages={{ success: text.deleted, failure: text.deleteFailed }}
                />
              )}
            </div>
          ))}
          <div className="mt-1 flex border-t pt-1">
            <PopoverClose className={itemStyle} onClick={() => setSaving(true)}>
              <Plus />
              {t(text.save)}
            </PopoverClose>
          </div>
        </PopoverContent>
      </Popover>
      {saving && (
        <Suspense>
          <SaveViewDialog
            view={{ list: operation.path, filters: shown, columns }}
            onClose={() => setSaving(false)}
          />
        </Suspense>
      )}
    </>
  );
}
