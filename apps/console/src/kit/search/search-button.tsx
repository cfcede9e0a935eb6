import { Search } from 'lucide-react';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { useText } from '../text';
import { Button } from '../ui/button';
import { words } from '../words';

type Dialog = ComponentType<{ onClose: () => void }>;

const SHORTCUT = /Mac|iP/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';
const PRELOAD_MS = 1500;
const load = async (): Promise<Dialog> => (await import('./search-dialog')).SearchDialog;

export function SearchButton(): ReactElement {
  const t = useText();
  const [shown, setShown] = useState<{ Dialog: Dialog }>();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // Also by its place on the keyboard, which on a Thai layout types า.
      const isK = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'k' : event.code === 'KeyK';
      if (!isK || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
      event.preventDefault();
      void load().then((Dialog) => setShown((open) => (open ? undefined : { Dialog })));
    };
    addEventListener('keydown', onKey);
    // Fetched once the page is up, so that the first keys after the shortcut are not lost.
    const timer = setTimeout(() => void load().catch(() => {}), PRELOAD_MS);
    return () => {
      removeEventListener('keydown', onKey);
      clearTimeout(timer);
    };
  }, []);
  return (
    <>
      <Button
        variant="outline"
        aria-keyshortcuts="Control+K Meta+K"
        className="mr-2 font-normal text-muted-foreground max-md:mr-0 max-md:px-2"
        onClick={async () => setShown({ Dialog: await load() })}
      >
        <Search />
        <span className="max-md:sr-only md:mr-6">{t(words.search)}</span>
        <kbd aria-hidden className="rounded bg-muted px-1.5 font-sans text-xs max-md:hidden">
          {SHORTCUT}
        </kbd>
      </Button>
      {shown && <shown.Dialog onClose={() => setShown(undefined)} />}
    </>
  );
}
