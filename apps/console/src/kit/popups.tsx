import { CircleAlert, CircleCheck } from 'lucide-react';
import { type ReactElement, useSyncExternalStore } from 'react';

interface Popup {
  tone: 'success' | 'error';
  title: string;
  detail?: string;
  /** An error that the page also shows goes as quickly as a success. */
  brief?: boolean;
}

const BRIEF_MS = 1500;
const ERROR_MS = 4000;

let shown: Popup | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let notify = (): void => {};

/** One at a time: a new popup replaces the last. */
export function showPopup(popup: Popup | undefined): void {
  clearTimeout(timer);
  shown = popup;
  notify();
  if (popup)
    timer = setTimeout(
      () => showPopup(undefined),
      popup.tone === 'error' && !popup.brief ? ERROR_MS : BRIEF_MS,
    );
}

function subscribe(listener: () => void): () => void {
  notify = listener;
  return () => {};
}

export function Popups(): ReactElement {
  const popup = useSyncExternalStore(subscribe, () => shown);
  return (
    <div
      aria-live="polite"
      data-testid="popups"
      className="pointer-events-none fixed inset-x-4 top-16 z-60 flex justify-center"
    >
      {popup && (
        <div className="flex max-w-md animate-appear gap-2.5 rounded-lg border bg-popover px-4 py-3 shadow-lg">
          {popup.tone === 'success' ? (
            <CircleCheck className="mt-0.75 text-primary" />
          ) : (
            <CircleAlert className="mt-0.75 text-destructive" />
          )}
          <div className="min-w-0 wrap-break-word">
            <p className="font-medium">{popup.title}</p>
            {popup.detail && <p className="text-muted-foreground">{popup.detail}</p>}
          </div>
        </div>
      )}
    </div>
  );
}
