import { type BusinessOption, type Coupon, coupons, failureOf, type ShopsInFile } from '@talad/contract';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { explain, request } from '@/kit/api/client';
import { queryClient } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { useJob } from '@/kit/api/use-job';
import { Confirm } from '@/kit/page/confirm';
import { JobProgress } from '@/kit/page/job-progress';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { Choice } from '@/kit/ui/input';
import { words } from '@/kit/words';
import { BusinessesPicker } from '../suppliers/business-picker';
import { baht } from './in-words';
import { text } from './text';

const ways = ['picked', 'file', 'all'] as const;
const PROBLEMS_SHOWN = 200;

/** Choose shops, see how many and what it can cost, and follow the job. */
export function AssignCard({ coupon: { id, name } }: { coupon: Coupon }): ReactElement {
  const t = useText();
  const [way, setWay] = useState<(typeof ways)[number]>('picked');
  const [picked, setPicked] = useState<BusinessOption[]>([]);
  const file = useMutation({
    mutationFn: (chosen: File) => request(coupons.readShops, {}, { file: chosen }),
  });
  const quote = useAction(coupons.quote, { refresh: false });
  const assign = useAction(coupons.assign, { failure: text.assignFailed });
  const shopIds =
    way === 'all' ? way : (way === 'picked' ? picked : (file.data?.shops ?? [])).map((shop) => shop.id);
  const [quoted, asked] = [quote.data, quote.variables];
  const error = quote.error ?? (way === 'file' && file.error);

  return (
    <Card>
      <CardHeader title={t(text.assign)} />
      <div className="grid gap-3 p-4">
        <div role="radiogroup" aria-label={t(text.assign)} className="flex flex-wrap gap-x-5">
          {ways.map((option) => (
            <Choice
              key={option}
              type="radio"
              name="way"
              checked={way === option}
              onChange={() => {
                setWay(option);
                file.reset();
                quote.reset();
              }}
            >
              {t(text[option])}
            </Choice>
          ))}
        </div>
        {way === 'picked' && <BusinessesPicker kind="grocery" value={picked} onChange={setPicked} />}
        {way === 'file' && (
          <div className="grid gap-1.5">
            <input
              type="file"
              accept=".csv,.xlsx,.txt"
              aria-label={t(text.fileLabel)}
              className="min-w-0 text-muted-foreground file:mr-3 file:h-8 file:cursor-pointer file:rounded-md file:border file:border-border file:px-3 file:font-medium file:text-foreground"
              onChange={({ target }) => (target.files?.[0] ? file.mutate(target.files[0]) : file.reset())}
            />
            <p className="text-xs text-muted-foreground">
              {t(file.isPending ? words.loading : text.fileHint)}
            </p>
            {file.data && <FileResult {...file.data} />}
          </div>
        )}
        {error && <Alert>{explain(failureOf(error))}</Alert>}
        <Button
          className="justify-self-start"
          disabled={shopIds.length === 0}
          busy={quote.isPending}
          onClick={() => quote.mutate({ id, shopIds })}
        >
          {t(text.review)}
        </Button>
        {assign.data && <Progress key={assign.data.id} id={assign.data.id} />}
      </div>
      {quoted && asked && (
        <Confirm
          title={t(text.confirmTitle, { name, count: quoted.shops })}
          description={`${t(text.confirmCost, { cost: baht(quoted.greatestCost) })} ${quoted.skipped > 0 ? t(text.skipped, { count: quoted.skipped }) : ''}`}
          label={t(text.confirm)}
          variant="default"
          busy={assign.isPending}
          onConfirm={() =>
            assign.mutate(
              { ...asked, confirmed: quoted },
              { onSuccess: () => setPicked([]), onSettled: quote.reset },
            )
          }
          onClose={quote.reset}
        />
      )}
    </Card>
  );
}

function FileResult({ shops, problems }: ShopsInFile): ReactElement {
  const t = useText();
  const names = shops.slice(0, 3).map((shop) => shop.name);
  return (
    <>
      <p role="status" className="truncate">
        <b className="font-medium">{t(text.found, { count: shops.length })}</b>{' '}
        <span className="text-muted-foreground">
          {names.join(', ') + (shops.length > names.length ? ', …' : '')}
        </span>
      </p>
      {problems.length > 0 && (
        <Alert tone="warning">
          {t(text.leftOut, { count: problems.length })}
          <ul tabIndex={0} className="max-h-28 overflow-y-auto">
            {problems.slice(0, PROBLEMS_SHOWN).map(({ code, ...row }) => (
              <li key={row.line}>{t(text[code], row)}</li>
            ))}
          </ul>
        </Alert>
      )}
    </>
  );
}

function Progress({ id }: { id: string }): ReactNode {
  const job = useJob(id);
  // The list of batches below follows the job.
  useEffect(
    () => void queryClient.invalidateQueries({ queryKey: [coupons.batches.path] }),
    [job?.state, job?.done],
  );
  return job && <JobProgress job={job} />;
}
