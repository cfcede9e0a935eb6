import type { Period, Report, ReportFilters } from '@talad/contract';
import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useAction } from '@/kit/api/use-action';
import { FileJob } from '@/kit/list/export-button';
import { currentLanguage, useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Dialog, DialogFooter } from '@/kit/ui/dialog';
import { words } from '@/kit/words';
import { text } from './text';

interface PdfProps {
  report: Report;
  filters: ReportFilters & Period;
}

export function PdfButton({
  openAtFirst = false,
  ...pdf
}: PdfProps & { openAtFirst?: boolean }): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(openAtFirst);
  return (
    <>
      <Button variant="outline" onClick={() => setOpen(true)}>
        <FileText />
        {t(text.pdf)}
      </Button>
      {open && <PdfDialog {...pdf} onClose={() => setOpen(false)} />}
    </>
  );
}

function PdfDialog({ report, filters, onClose }: PdfProps & { onClose: () => void }): ReactElement {
  const t = useText();
  const start = useAction(report.pdf, { failure: text.pdfFailed, refresh: false });
  return (
    <Dialog
      title={`${t(report.title)} (PDF)`}
      description={t(text.pdfAbout, { from: filters.from, to: filters.to })}
      onClose={onClose}
    >
      {start.data ? (
        <FileJob id={start.data.id} onClose={onClose} />
      ) : (
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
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
