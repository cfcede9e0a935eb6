import { failureOf, type Reply, search, type SearchKind, searchKinds } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { keepPreviousData } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { ArrowRight, Search } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { explain } from '../api/client';
import { useApi } from '../api/queries';
import { usePaused } from '../api/use-paused';
import { MenuIcon } from '../shell/menu-icon';
import { type Phrase, useText } from '../text';
import { Dialog } from '../ui/dialog';
import { words } from '../words';
import { useDestinations } from './destinations';
import { text } from './text';

interface Entry {
  key: string;
  name: string;
  detail?: string | null;
  /** An action has none. */
  icon?: string;
  link: string;
}

const icons: Record<SearchKind, string> = {
  order: 'cart',
  transaction: 'wallet',
  supplier: 'factory',
  grocery: 'store',
  product: 'package',
};
const PAUSE_MS = 80;

export function SearchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState('');
  const q = usePaused(typed.trim(), PAUSE_MS);
  const query = useApi(
    search.records,
    { q },
    {
      placeholderData: keepPreviousData,
      meta: { quiet: true },
      refetchInterval: ({ state }) => Boolean(state.data?.incomplete.length) && 2000,
    },
  );
  const stale = q !== typed.trim() || query.isPlaceholderData || query.isLoading;
  const destinations = useDestinations(typed);

  const places = (['pages', 'actions'] as const).map((group): [Phrase, Entry[]] => [
    text[group],
    destinations[group].map(({ title, section, icon, link }) => ({
      key: `${group} ${link}`,
      name: t(title),
      detail: section && t(section),
      icon,
      link,
    })),
  ]);
  const records = Object.entries(searchKinds).map(([kind, title]): [Phrase, Entry[]] => [
    title,
    (query.data?.items ?? [])
      .filter((hit) => hit.kind === kind)
      .map((hit) => ({ ...hit, key: `${kind} ${hit.id}`, icon: icons[hit.kind] })),
  ]);
  const groups = [...places, ...records].filter(([, entries]) => entries.length > 0);
  const entries = groups.flatMap(([, some]) => some);
  const current = entries.find((entry) => entry.key === chosen) ?? entries[0];

  const open = ({ link }: Entry): void => {
    onClose();
    void navigate(link);
  };
  // A scanner or a quick typist presses Enter before the records come, and must not get an earlier search's.
  const entered = useRef(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    entered.current =
      event.key === 'Enter' && stale && !places.some(([, some]) => some.includes(current as Entry));
    if (entered.current) event.preventDefault();
  };
  const openIfEntered = useEffectEvent(() => {
    if (entered.current && current) open(current);
    entered.current = false;
  });
  useEffect(() => {
    if (!stale) openIfEntered();
  }, [stale]);

  return (
    <Dialog title={t(text.title)} onClose={onClose} className="max-w-xl gap-3 pb-3">
      <Command
        label={t(text.title)}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={current?.key ?? ''}
        onValueChange={setChosen}
      >
        <div className="-mx-5 flex items-center gap-2.5 border-y px-5">
          <Search className="text-muted-foreground" />
          <Command.Input
            value={typed}
            onValueChange={(value) => {
              setTyped(value);
              setChosen('');
            }}
            onKeyDown={onKeyDown}
            maxLength={200}
            placeholder={t(text.prompt)}
            className="h-11 min-w-0 flex-1 text-base outline-none placeholder:text-muted-foreground"
          />
        </div>
        <Command.List
          label={t(text.title)}
          aria-busy={stale}
          className="-mx-3 max-h-[52vh] scroll-py-8 overflow-y-auto"
        >
          {groups.map(([title, some]) => (
            <Command.Group
              key={title.en}
              heading={
                <p className="px-3 pt-2.5 pb-1 text-xs font-medium text-muted-foreground">{t(title)}</p>
              }
            >
              {some.map((entry) => (
                <Command.Item
                  key={entry.key}
                  value={entry.key}
                  onSelect={() => open(entry)}
                  className="flex cursor-pointer items-center gap-2.5 rounded-md px-3 py-1.5 data-[selected=true]:bg-accent"
                >
                  {entry.icon ? (
                    <MenuIcon name={entry.icon} />
                  ) : (
                    <ArrowRight className="text-muted-foreground" />
                  )}
                  <span className="min-w-0 flex-1 truncate">{entry.name}</span>{' '}
                  <span className="max-w-2/5 truncate text-xs text-muted-foreground tabular-nums">
                    {entry.detail}
                  </span>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
        {!current && !query.error && (
          <p role="status" className="py-8 text-center text-muted-foreground">
            {t(stale ? words.loading : text.noMatch)}
          </p>
        )}
      </Command>
      <p role="status" className="-mx-5 border-t px-5 pt-2.5 text-xs text-muted-foreground empty:hidden">
        {query.error ? (
          <span className="text-destructive">{explain(failureOf(query.error))}</span>
        ) : (
          query.data && <Freshness {...query.data} />
        )}
      </p>
    </Dialog>
  );
}

function Freshness({ asOf, incomplete }: Reply<typeof search.records>): ReactElement | string | null {
  const t = useText();
  if (incomplete.length === 0) return asOf && t(text.asOf, { time: bangkokDateTime(asOf) });
  return (
    <span className="text-warning">
      {t(text.incomplete, { kinds: incomplete.map((kind) => t(searchKinds[kind])).join(', ') })}
    </span>
  );
}
