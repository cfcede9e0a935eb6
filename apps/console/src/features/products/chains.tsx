import {
  chainFailureOf,
  type ChainKind,
  chainFailures,
  type ErrorCode,
  type Failure,
  type ProductChain,
  products,
} from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { type ReactElement, type ReactNode, useState } from 'react';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { Confirm } from '@/kit/page/confirm';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { Dialog, DialogFooter } from '@/kit/ui/dialog';
import { chainMessages, discardWarnings, text } from './text';

interface ChainButtonsProps {
  chain: Pick<ProductChain, 'id' | 'kind' | 'name'>;
  onResumed?: () => void;
  onDiscarded?: () => void;
}

function ChainButtons({
  chain: { id, kind, name },
  onResumed,
  onDiscarded,
}: ChainButtonsProps): ReactElement {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const resume = useAction(products.resume, chainMessages(kind));
  const discard = useAction(products.discard, { ...chainMessages(kind), success: text.discarded });
  return (
    <>
      <Button variant="outline" onClick={() => setAsking(true)}>
        {t(text.discard)}
      </Button>
      <Button busy={resume.isPending} onClick={() => resume.mutate({ id }, { onSuccess: onResumed })}>
        {t(text.resume)}
      </Button>
      {asking && (
        <Confirm
          title={t(text.discardNamed, { name })}
          description={t(discardWarnings[kind])}
          label={t(text.discard)}
          busy={discard.isPending}
          onConfirm={() =>
            discard.mutate({ id }, { onSuccess: onDiscarded, onSettled: () => setAsking(false) })
          }
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Everyone's chains that stopped part of the way, since anyone may finish one. */
export function IncompleteChains(): ReactNode {
  const t = useText();
  const mayFinish = useCan()(products.resume);
  const { data } = useApi(
    products.incomplete,
    {},
    {
      meta: { quiet: true },
      refetchInterval: ({ state }) => (state.data?.items.some((chain) => chain.running) ? 3000 : 60_000),
    },
  );
  if (!data?.items.length) return null;
  return (
    <section
      aria-label={t(text.incomplete)}
      className="shrink-0 rounded-lg border border-warning/30 bg-warning/8"
    >
      <h2 className="px-3 pt-2 font-semibold text-warning">
        {t(text.incomplete)} ({data.items.length})
      </h2>
      <ul tabIndex={0} className="max-h-48 divide-y divide-warning/20 overflow-y-auto">
        {data.items.map((chain) => (
          <li key={chain.id} className="flex flex-wrap items-center gap-2 px-3 py-2">
            <div className="min-w-0 flex-1 basis-80 wrap-anywhere">
              <p>
                <b className="font-medium">{chain.name}</b>{' '}
                <span className="text-xs text-muted-foreground">
                  {chain.startedBy} · {bangkokDateTime(chain.startedAt)}
                </span>
              </p>
              <p className="text-muted-foreground">
                {chain.running
                  ? t(text.running)
                  : `${t(chain.message)}. ${chain.cause ? explain(chain.cause) : t(text.interrupted)}`}
              </p>
            </div>
            {mayFinish && !chain.running && <ChainButtons chain={chain} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface BrokenChainProps {
  kind: ChainKind;
  name: string;
  /** A `product-incomplete`. */
  failure: Failure;
  onLeave: () => void;
  onDiscarded: () => void;
}

/** Covers the form whose chain broke, since saving it again would make a second product. */
export function BrokenChain({ kind, name, failure, onLeave, onDiscarded }: BrokenChainProps): ReactElement {
  const t = useText();
  const { chain: id, cause } = failure.values as { chain: string; cause: ErrorCode };
  return (
    <Dialog
      title={t(chainFailureOf(failure) ?? chainFailures[kind].product)}
      description={t(text.choice)}
      onClose={onLeave}
    >
      <Alert tone="warning">{explain({ ...failure, code: cause })}</Alert>
      <DialogFooter>
        <ChainButtons chain={{ id, kind, name }} onResumed={onLeave} onDiscarded={onDiscarded} />
      </DialogFooter>
    </Dialog>
  );
}
