import type { Period, Report, ReportFilters } from '@talad/contract';
import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { PdfDialog } from '@/kit/list/pdf-dialog';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { text } from './text';

interface PdfProps {
  report: Report;
  filters: ReportFilters & Period;
  openAtFirst?: boolean;
}

export function PdfButton({ report, filters, openAtFirst = false }: PdfProps): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(openAtFirst);
  return (
    <>
      <Button variant="outline" onClick={() => setOpen(true)}>
        <FileText />
        {t(text.pdf)}
      </Button>
      {open && (
        <PdfDialog
          operation={report.pdf}
          filters={filters}
          title={`${t(report.title)} (PDF)`}
          description={t(text.pdfAbout, { from: filters.from, to: filters.to })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
