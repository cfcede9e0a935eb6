import { type BusinessKind, type BusinessOption, DEFAULT_PAGE_SIZE, failureOf } from '@talad/contract';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { Check, ChevronDown, X } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { explain, request } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { usePaused } from '@/kit/api/use-paused';
import { text as listText } from '@/kit/list/text';
import { useListQuery } from '@/kit/list/use-list-query';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { cn } from '@/kit/ui/cn';
import { inputStyle } from '@/kit/ui/input';
import { Popover, PopoverContent, PopoverTrigger } from '@/kit/ui/popover';
import { words } from '@/kit/words';
import { kinds } from './kinds';
import { text } from './text';

const itemStyle = 'flex cursor-pointer items-center gap-2 rounded-md px-2 py-1 data-[selected=true]:bg-muted';

type Trigger = Omit<ComponentProps<'button'>, 'value' | 'onChange'> & { kind: BusinessKind };

export function useBusinessName(kind: BusinessKind, id: string | null | undefined): string | undefined {
  const options = { enabled: Boolean(id), staleTime: 60_000, meta: { quiet: true } };
  return useApi(kinds[kind].operations.options, { id: id ?? undefined }, options).data?.items[0]?.name;
}

/** One supplier or grocery, searched for on the server. `blank` is what is shown, and can be chosen, for none. */
export function BusinessPicker({
  value,
  onChange,
  blank,
  ...trigger
}: Trigger & {
  value: string | null | undefined;
  onChange: (id: string | null) => void;
  blank?: string;
}): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(false);
  const name = useBusinessName(trigger.kind, value);
  const pick = (id: string | null): void => {
    onChange(id);
    setOpen(false);
  };
  return (
    <Popover open={open} onOpenChange={setOpen} modal>
      <Opener {...trigger}>
        <span className={cn('truncate', !value && 'text-muted-foreground')}>
          {value ? (name ?? value) : (blank ?? t(text.choose))}
        </span>
      </Opener>
      {open && (
        <Matches kind={trigger.kind} chosen={[value]} onPick={({ id }) => pick(id)}>
          {blank && value && (
            <Command.Item className={itemStyle} onSelect={() => pick(null)}>
              {blank}
            </Command.Item>
          )}
        </Matches>
      )}
    </Popover>
  );
}

/** A list's filter. By default it sets `supplierId` or `groceryId`. */
export function BusinessFilter({
  kind,
  name = `${kind}Id`,
}: {
  kind: BusinessKind;
  name?: string;
}): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  return (
    <BusinessPicker
      kind={kind}
      blank={t(listText.any, { name: t(kinds[kind].label) })}
      value={values[name]}
      onChange={(id) => set({ [name]: id ?? undefined })}
      className="w-48"
    />
  );
}

/** Any number of them, shown as chips. */
export function BusinessesPicker({
  value,
  onChange,
  ...trigger
}: Trigger & { value: BusinessOption[]; onChange: (chosen: BusinessOption[]) => void }): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(false);
  const ids = value.map(({ id }) => id);
  const toggle = (option: BusinessOption): void =>
    onChange(ids.includes(option.id) ? value.filter(({ id }) => id !== option.id) : [...value, option]);
  return (
    <div className="grid gap-2">
      <Popover open={open} onOpenChange={setOpen} modal>
        <Opener {...trigger}>
          <span className={cn('truncate', value.length === 0 && 'text-muted-foreground')}>
            {value.length > 0 ? t(listText.selected, { count: value.length }) : t(text.choose)}
          </span>
        </Opener>
        {open && <Matches kind={trigger.kind} chosen={ids} onPick={toggle} />}
      </Popover>
      <ul className="flex max-h-32 flex-wrap gap-1.5 overflow-y-auto empty:hidden">
        {value.map((option) => (
          <li key={option.id} className="flex max-w-full items-center rounded-md bg-muted pl-2">
            <span className="truncate">{option.name}</span>
            <Button
              variant="ghost"
              size="icon-sm"
              aria-label={t(text.remove, { name: option.name })}
              onClick={() => toggle(option)}
            >
              <X />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Opener({ kind, className, children, ...button }: Trigger): ReactElement {
  const t = useText();
  return (
    <PopoverTrigger
      role="combobox"
      aria-label={t(kinds[kind].label)}
      className={cn(inputStyle, 'flex items-center justify-between gap-2 text-left', className)}
      {...button}
    >
      {children}
      <ChevronDown className="text-muted-foreground" />
    </PopoverTrigger>
  );
}

function Matches({
  kind,
  chosen,
  onPick,
  children,
}: Pick<Trigger, 'kind' | 'children'> & {
  chosen: unknown[];
  onPick: (option: BusinessOption) => void;
}): ReactElement {
  const t = useText();
  const { label, operations } = kinds[kind];
  const [typed, setTyped] = useState('');
  const q = usePaused(typed.trim());
  const query = useInfiniteQuery({
    queryKey: [operations.options.path, 'pages', q],
    queryFn: ({ pageParam, signal }) => request(operations.options, { q, page: pageParam }, { signal }),
    initialPageParam: 1,
    getNextPageParam: ({ total }, _, page) => (page * DEFAULT_PAGE_SIZE < total ? page + 1 : null),
    placeholderData: keepPreviousData,
    meta: { quiet: true },
  });
  const options = query.data?.pages.flatMap((page) => page.items) ?? [];
  // Enter must not pick from the matches of what was typed before.
  const stale = query.isPlaceholderData || q !== typed.trim();
  return (
    <PopoverContent
      align="start"
      aria-label={t(label)}
      className="w-(--radix-popover-trigger-width) min-w-[min(26rem,92vw)] p-0"
    >
      <Command label={t(words.search)} shouldFilter={false}>
        <Command.Input
          value={typed}
          onValueChange={setTyped}
          maxLength={200}
          placeholder={t(text.search)}
          className="h-9 w-full border-b px-3 outline-none placeholder:text-muted-foreground"
        />
        <Command.List label={t(label)} aria-busy={stale} className="max-h-72 overflow-y-auto p-1.5">
          <Command.Empty className="px-2 py-4 text-center text-muted-foreground">
            {query.error
              ? explain(failureOf(query.error))
              : t(query.isPending ? words.loading : listText.noMatch)}
          </Command.Empty>
          {!typed && children}
          {options.map((option) => (
            <Command.Item
              key={`${option.id} ${stale}`}
              value={option.id}
              disabled={stale}
              onSelect={() => onPick(option)}
              className={itemStyle}
            >
              <Check className={cn('text-primary', !chosen.includes(option.id) && 'invisible')} />
              <span className="mr-auto truncate">{option.name}</span>
              <span className="shrink-0 text-xs text-muted-foreground">
                {option.province} #{option.id}
              </span>
            </Command.Item>
          ))}
          {query.hasNextPage && (
            <Command.Item
              value="more"
              onSelect={() => query.fetchNextPage()}
              className={cn(itemStyle, 'justify-center text-primary')}
            >
              {t(text.more, { count: (query.data?.pages[0]?.total ?? 0) - options.length })}
            </Command.Item>
          )}
        </Command.List>
      </Command>
    </PopoverContent>
  );
}
