import { preloadedLookups } from '@talad/contract';
import { useIsFetching } from '@tanstack/react-query';
import { Dialog } from 'radix-ui';
import {
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { Outlet, useNavigation } from 'react-router-dom';
import { codePrompt } from '../api/code-prompt';
import { lookupQuery, queryClient } from '../api/queries';
import { MeContext, useSessionWatch } from '../session';
import { useText } from '../text';
import { Drawer } from './drawer';
import { text } from './text';
import { TopBar } from './top-bar';

const CodeDialog = lazy(() => import('./code-dialog'));

/** After the first page has had the network to itself. */
const PRELOAD_AFTER_MS = 1000;

export function Shell(): ReactElement {
  return (
    <MeContext value={useSessionWatch()}>
      <Frame />
    </MeContext>
  );
}

function Frame(): ReactElement {
  const t = useText();
  const [menuOpen, setMenuOpen] = useState(false);
  const answerCode = useSyncExternalStore(codePrompt.subscribe, codePrompt.current);
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const name of preloadedLookups) void queryClient.prefetchQuery(lookupQuery(name));
    }, PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div className="flex h-dvh">
      <a
        href="#page"
        className="fixed top-2 left-2 z-60 rounded-md bg-card px-3 py-2 shadow-lg not-focus:sr-only"
      >
        {t(text.skip)}
      </a>
      <ProgressBar />
      <Suspense>{answerCode && <CodeDialog answer={answerCode} />}</Suspense>
      <div className="max-lg:hidden">
        <Drawer />
      </div>
      <Dialog.Root open={menuOpen} onOpenChange={setMenuOpen}>
        <Dialog.Portal>
          <Dialog.Overlay className="fixed inset-0 z-40 animate-appear bg-black/45" />
          <Dialog.Content
            aria-describedby={undefined}
            className="fixed inset-y-0 left-0 z-40 animate-appear shadow-xl"
          >
            <Dialog.Title className="sr-only">{t(text.menu)}</Dialog.Title>
            <Drawer onNavigate={() => setMenuOpen(false)} />
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
      <div className="flex min-w-0 flex-1 flex-col">
        <TopBar onMenu={() => setMenuOpen(true)} />
        <main id="page" tabIndex={-1} className="min-h-0 flex-1 outline-none">
          <Outlet />
        </main>
      </div>
    </div>
  );
}

function ProgressBar(): ReactNode {
  const navigating = useNavigation().state !== 'idle';
  const fetching = useIsFetching({ predicate: (query) => !query.meta?.quiet }) > 0;
  return (
    (navigating || fetching) && <div className="fixed top-0 left-0 z-60 h-0.5 animate-progress bg-primary" />
  );
}
