import {
  alcohol,
  type AlcoholDecision,
  type AlcoholRequest,
  alcoholStatuses,
  type BusinessKind,
  type EachResult,
} from '@talad/contract';
import { ChevronLeft, ChevronRight, ExternalLink } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { explain } from '@/kit/api/client';
import { useAction } from '@/kit/api/use-action';
import { factsFrom, formatValue } from '@/kit/list/cell';
import { Facts } from '@/kit/page/facts';
import { showPopup } from '@/kit/popups';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Badge, type Tone } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { cn } from '@/kit/ui/cn';
import { Dialog, DialogFooter } from '@/kit/ui/dialog';
import { inputStyle } from '@/kit/ui/input';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { text } from './text';

interface Props {
  kind: BusinessKind;
  requests: AlcoholRequest[];
}

const tones: Record<string, Tone> = { pending: 'warning', approved: 'good', refused: 'bad' };

export function StatusBadge({ status }: { status: string }): ReactElement {
  return <Badge tone={tones[status]}>{formatValue(status, { values: alcoholStatuses })}</Badge>;
}

/** One request at a time. A decision moves on to the next. */
export function Review({
  kind,
  requests: given,
  first,
  onClose,
}: Props & { first: number; onClose: () => void }): ReactElement {
  const t = useText();
  const [requests, setRequests] = useState(given);
  const [index, setIndex] = useState(first);
  const request = requests[index] as AlcoholRequest;
  const move = (by: number): void => setIndex(Math.max(0, Math.min(requests.length - 1, index + by)));
  useEffect(() => {
    const onKey = ({ key, target, altKey }: KeyboardEvent): void => {
      if (altKey || (target instanceof HTMLTextAreaElement && target.value)) return;
      if (key === 'ArrowLeft' || key === 'ArrowRight') move(key === 'ArrowLeft' ? -1 : 1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  const decided = (decision: Pick<AlcoholRequest, 'status' | 'remark'>): void => {
    setRequests(requests.with(index, { ...request, ...decision }));
    if (index === requests.length - 1) onClose();
    else move(1);
  };
  return (
    <Dialog
      title={request.name}
      description={t(text.place, { number: index + 1, count: requests.length })}
      onClose={onClose}
      className="max-w-xl"
    >
      <div className="flex flex-wrap items-start justify-between gap-4">
        <div className="grid justify-items-start gap-2">
          <StatusBadge status={request.status} />
          <Facts
            items={factsFrom(alcohol[kind].list, request, [
              'businessType',
              'licenceNumber',
              'requestedAt',
              'remark',
            ])}
          />
        </div>
        {request.documentUrl && (
          <a
            href={request.documentUrl}
            target="_blank"
            rel="noreferrer"
            className="grid justify-items-center gap-1 text-primary hover:underline"
          >
            <Thumbnail url={request.documentUrl} className="size-28" />
            <span className="flex items-center gap-1">
              {t(text.document)}
              <ExternalLink />
            </span>
          </a>
        )}
      </div>
      <Decide key={request.id} kind={kind} requests={[request]} onDecided={decided}>
        <Button variant="outline" size="icon" aria-label={t(text.previous)} onClick={() => move(-1)}>
          <ChevronLeft />
        </Button>
        <Button
          variant="outline"
          size="icon"
          className="mr-auto"
          aria-label={t(text.next)}
          onClick={() => move(1)}
        >
          <ChevronRight />
        </Button>
      </Decide>
    </Dialog>
  );
}

export function DecideSeveral({
  onDecided,
  onClose,
  ...props
}: Props & { onDecided: () => void; onClose: () => void }): ReactElement {
  const t = useText();
  return (
    <Dialog title={t(text.several, { count: props.requests.length })} onClose={onClose} className="max-w-xl">
      <ul tabIndex={0} className="max-h-40 divide-y overflow-y-auto rounded-md border">
        {props.requests.map(({ id, name, status }) => (
          <li key={id} className="flex items-center justify-between gap-3 px-3 py-1">
            <span className="truncate">{name}</span>
            <StatusBadge status={status} />
          </li>
        ))}
      </ul>
      <Decide {...props} onSent={onDecided} onDecided={onClose} />
    </Dialog>
  );
}

/** `onDecided` is only for a decision that went through for every request. Any that did not are listed here. */
function Decide({
  kind,
  requests,
  onSent,
  onDecided,
  children,
}: Props & {
  onSent?: () => void;
  onDecided: (decision: Pick<AlcoholRequest, 'status' | 'remark'>) => void;
  children?: ReactNode;
}): ReactElement {
  const t = useText();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [remark, setRemark] = useState('');
  const [lacking, setLacking] = useState(false);
  const [skipped, setSkipped] = useState<EachResult['items']>([]);
  const action = useAction(alcohol[kind].decide, { failure: text.failed });
  const left =
    skipped.length > 0
      ? requests.filter((request) => skipped.some((item) => item.id === request.id))
      : requests;

  const decide = (status: AlcoholDecision['status']): void => {
    const lacks = status === 'refused' && !remark.trim();
    setLacking(lacks);
    if (lacks) return box.current?.focus();
    const onSuccess = ({ items }: EachResult): void => {
      const failed = items.filter((item) => item.failure);
      const detail = t(text.someSkipped, { saved: items.length - failed.length, total: items.length });
      showPopup(
        failed.length > 0
          ? { tone: 'error', title: t(text.failed), detail }
          : { tone: 'success', title: t(text.done) },
      );
      setSkipped(failed);
      onSent?.();
      if (failed.length === 0) onDecided({ status, remark });
    };
    action.mutate(
      {
        status,
        remark,
        requests: left.map((seen) => ({ id: seen.id, name: seen.name, status: seen.status })),
      },
      { onSuccess },
    );
  };
  return (
    <>
      <div className="grid gap-1.5">
        <label htmlFor={id} className="font-medium">
          {t(text.remark)}
        </label>
        <textarea
          id={id}
          ref={box}
          rows={2}
          maxLength={1000}
          // A phone's keyboard would cover the request.
          autoFocus={matchMedia('(pointer: fine)').matches}
          aria-invalid={lacking}
          aria-describedby={`${id}-note`}
          className={cn(inputStyle, 'h-auto py-1.5')}
          value={remark}
          onChange={({ target }) => setRemark(target.value)}
        />
        <p
          id={`${id}-note`}
          aria-live="polite"
          className={cn('text-xs', lacking ? 'text-destructive' : 'text-muted-foreground')}
        >
          {t(lacking ? text.remarkNeeded : text.remarkHint)}
        </p>
      </div>
      {skipped.length > 0 && (
        <Alert>
          {skipped.map((item) => (
            <p key={item.id}>
              <b className="font-medium">{requests.find((request) => request.id === item.id)?.name}</b>:{' '}
              {item.failure && explain(item.failure)}
            </p>
          ))}
        </Alert>
      )}
      <DialogFooter>
        {children}
        <Button
          variant="outline"
          className="text-destructive"
          busy={action.isPending}
          onClick={() => decide('refused')}
        >
          {t(text.refuse)}
        </Button>
        <Button busy={action.isPending} onClick={() => decide('approved')}>
          {t(text.approve)}
        </Button>
      </DialogFooter>
    </>
  );
}
