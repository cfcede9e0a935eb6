import { payouts } from '@talad/contract';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { DisabledNotice } from '@/kit/page/disabled-notice';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { ReconcileButton } from './job-buttons';
import { NoteButton } from './parts';
import { payoutPaths } from './paths';
import { text } from './text';

/** Why nothing can be paid just now, if that is so. */
export function PayoutNotices(): ReactElement {
  const t = useText();
  const summary = useApi(payouts.summary, {}, { meta: { quiet: true } }).data;
  if (summary?.enabled === false) return <Alert tone="note">{explain({ code: 'payouts-off' })}</Alert>;
  if (!summary?.frozen) return <DisabledNotice operations={[payouts.prepare]} />;
  return (
    <Alert>
      <b className="font-medium">{t(text.frozen)}</b> {t(text.frozenSteps)}
      <div className="mt-2 mb-1 flex flex-wrap gap-2 text-foreground">
        <ReconcileButton />
        {summary.mayThaw && (
          <>
            <Button asChild variant="outline">
              <Link to={payoutPaths.findings}>{t(text.seeFindings)}</Link>
            </Button>
            <NoteButton
              operation={payouts.thaw}
              input={{}}
              label={text.thaw}
              description={t(text.thawHint)}
              noteLabel={text.evidence}
            />
          </>
        )}
      </div>
    </Alert>
  );
}
