import type { Operation, RawInput } from '@talad/contract';
import type { ReactElement } from 'react';
import { useAction } from '../api/use-action';
import { currentLanguage, useText } from '../text';
import { Button } from '../ui/button';
import { Dialog, DialogFooter } from '../ui/dialog';
import { words } from '../words';
import { FileJob } from './file-job';
import { text } from './text';

interface PdfProps<Op extends Operation> {
  /** Takes `filters` and `language`, and gives its job's id. */
  operation: Op;
  filters: RawInput<Op>['filters'];
  title: string;
  description: string;
  onClose: () => void;
}

export function PdfDialog<Op extends Operation>({
  operation,
  filters,
  ...dialog
}: PdfProps<Op>): ReactElement {
  const t = useText();
  const start = useAction<Operation>(operation, { failure: text.pdfFailed, refresh: false });
  const job = start.data as { id: string } | undefined;
  return (
    <Dialog {...dialog}>
      {job ? (
        <FileJob id={job.id} onClose={dialog.onClose} />
      ) : (
        <DialogFooter>
          <Button variant="outline" onClick={dialog.onClose}>
            {t(words.cancel)}
          </Button>
          <Button
            busy={start.isPending}
            onClick={() => start.mutate({ filters, language: currentLanguage() })}
          >
            {t(text.makePdf)}
          </Button>
        </DialogFooter>
      )}
    </Dialog>
  );
}
