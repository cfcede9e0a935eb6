import { type CursorPage, DEFAULT_PAGE_SIZE, type Page } from '@talad/contract';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { type Phrase, useText } from '../text';
import { Button } from '../ui/button';
import { NativeSelect } from '../ui/input';
import { text } from './text';
import { useListQuery } from './use-list-query';

const PAGE_SIZES = [25, 50, 100, 200];

export function Pager({
  result,
  stale,
}: {
  result: Page<unknown> | CursorPage<unknown>;
  stale: boolean;
}): ReactElement {
  return 'total' in result ? (
    <NumberedPager {...result} stale={stale} />
  ) : (
    <CursorPager {...result} stale={stale} />
  );
}

function NumberedPager({ total, stale }: Page<unknown> & { stale: boolean }): ReactNode {
  const t = useText();
  const { values, set } = useListQuery();
  const [page, size] = [Number(values.page ?? 1), Number(values.pageSize ?? DEFAULT_PAGE_SIZE)];
  const pages = Math.max(1, Math.ceil(total / size));
  const go = (to: number, replace = false): void =>
    set({ page: to > 1 ? String(to) : undefined }, { replace });
  // The last page can vanish, such as when its only row is deleted.
  useEffect(() => {
    if (!stale && page > pages) go(pages, true);
  });
  return (
    total > 0 && (
      <Bar
        summary={t(text.range, {
          first: Math.min(total, (page - 1) * size + 1),
          last: Math.min(total, page * size),
          total,
        })}
      >
        <Step icon={ChevronFirst} label={text.firstPage} onClick={page > 1 && (() => go(1))} />
        <Step icon={ChevronLeft} label={text.previousPage} onClick={page > 1 && (() => go(page - 1))} />
        <span className="px-2">{t(text.pageOf, { page, pages })}</span>
        <Step icon={ChevronRight} label={text.nextPage} onClick={page < pages && (() => go(page + 1))} />
        <Step icon={ChevronLast} label={text.lastPage} onClick={page < pages && (() => go(pages))} />
      </Bar>
    )
  );
}

function CursorPager({ items, next, stale }: CursorPage<unknown> & { stale: boolean }): ReactNode {
  const t = useText();
  const {
    values: { cursor },
    set,
  } = useListQuery();
  // A cursor leads only forwards, so the history entry keeps the way back.
  const trail: string[] = useLocation().state?.trail ?? [];
  const go = (to: string | undefined, rest: string[]): void => {
    if (!stale) set({ cursor: to }, { state: { trail: rest } });
  };
  return (
    (items.length > 0 || cursor) && (
      <Bar summary={t(text.rows, { count: items.length })}>
        <Step
          icon={ChevronFirst}
          label={text.firstPage}
          onClick={Boolean(cursor) && (() => go(undefined, []))}
        />
        <Step
          icon={ChevronLeft}
          label={text.previousPage}
          onClick={trail.length > 0 && (() => go(trail.at(-1), trail.slice(0, -1)))}
        />
        <Step
          icon={ChevronRight}
          label={text.nextPage}
          onClick={next !== null && (() => go(next, [...trail, cursor ?? '']))}
        />
      </Bar>
    )
  );
}

function Bar({ summary, children }: { summary: string; children: ReactNode }): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  const size = Number(values.pageSize ?? DEFAULT_PAGE_SIZE);
  return (
    <div className="mt-auto flex flex-wrap items-center gap-x-5 gap-y-1 border-t px-3 py-1.5 text-muted-foreground tabular-nums">
      <span role="status" className="mr-auto">
        {summary}
      </span>
      <label className="flex items-center gap-2 max-sm:hidden">
        {t(text.pageSize)}
        <NativeSelect
          className="h-7 text-foreground"
          value={size}
          onChange={(event) => set({ pageSize: event.target.value })}
        >
          {[...new Set([...PAGE_SIZES, size])].map((option) => (
            <option key={option}>{option}</option>
          ))}
        </NativeSelect>
      </label>
      <div role="group" aria-label={t(text.pages)} className="flex items-center">
        {children}
      </div>
    </div>
  );
}

function Step({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: Phrase;
  onClick: false | (() => void);
}): ReactElement {
  const t = useText();
  return (
    <Button
      variant="ghost"
      size="icon-sm"
      aria-label={t(label)}
      title={t(label)}
      disabled={!onClick}
      onClick={onClick || undefined}
    >
      <Icon />
    </Button>
  );
}
