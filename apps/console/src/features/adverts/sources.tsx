import { adverts, type Bilingual, isProblem } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { SelectFilter } from '@/kit/list/filters';
import { useText } from '@/kit/text';
import { text } from './text';

type Names = Record<string, Bilingual>;
type Namer<Field extends string> = (row: Record<Field, string | null>) => string | null;

interface Sources {
  apps: Names;
  channels: Names;
  /** As table cells. A code that the settings lack shows as it is. */
  names: { app: Namer<'app'>; channel: Namer<'channel'> };
}

export function useSources(): Sources {
  const t = useText();
  const { apps = {}, channels = {} } =
    useApi(adverts.options, {}, { staleTime: Infinity, meta: { quiet: true } }).data ?? {};
  const name = (names: Names, code: string | null): string | null =>
    code && Object.hasOwn(names, code) ? t(names[code] as Bilingual) : code;
  return {
    apps,
    channels,
    names: { app: ({ app }) => name(apps, app), channel: ({ channel }) => name(channels, channel) },
  };
}

export function SourceFilters(): ReactElement {
  const { apps, channels } = useSources();
  return (
    <>
      <SelectFilter name="app" label={text.app} options={apps} />
      <SelectFilter name="channel" label={text.channel} options={channels} />
    </>
  );
}

/** For a dashboard's query: while the server is still reading the log, it asks again. */
export const UNTIL_READ = {
  meta: { quiet: true },
  refetchInterval: ({ state }: { state: { error: unknown } }) =>
    isProblem(state.error, 'visits-loading') && 1000,
};
