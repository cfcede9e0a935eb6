import { type ExportFormat, exportFormat, type ListOperation } from '@talad/contract';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useAction } from '../api/use-action';
import { useCan } from '../session';
import { currentLanguage, useText } from '../text';
import { Button } from '../ui/button';
import { Dialog, DialogFooter } from '../ui/dialog';
import { Choice } from '../ui/input';
import { words } from '../words';
import { FileJob } from './file-job';
import { text } from './text';

interface ExportProps {
  operation: ListOperation;
  filters: Record<string, string | undefined>;
  shownColumns: string[];
}

export function ExportButton(props: ExportProps): ReactElement {
  const t = useText();
  // A list's export has an address of its own, which is the list with this dialog open.
  const [open, setOpen] = useState(/\/ExportXLSX$/i.test(useLocation().pathname));
  return (
    <>
      <Button variant="outline" onClick={() => setOpen(true)}>
        <Download />
        {t(text.export)}
      </Button>
      {open && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ExportDialog({
  operation,
  filters,
  shownColumns,
  onClose,
}: ExportProps & { onClose: () => void }): ReactElement {
  const t = useText();
  const mayUnmask = useCan()('personal.export') && operation.hasPersonalData;
  const start = useAction(operation.export, { failure: text.exportFailed, refresh: false });
  const [format, setFormat] = useState<ExportFormat>('xlsx');
  const [onlyShown, setOnlyShown] = useState(false);
  const [unmasked, setUnmasked] = useState(false);
  const submit = (): void =>
    start.mutate({
      format,
      filters,
      unmasked,
      language: currentLanguage(),
      columns: onlyShown ? shownColumns : undefined,
    });

  return (
    <Dialog
      title={t(text.exportTitle, { name: t(operation.title) })}
      description={t(start.data ? text.keptInFiles : text.exportScope)}
      onClose={onClose}
    >
      {start.data ? (
        <FileJob id={start.data.id} onClose={onClose} />
      ) : (
        <>
          <div
            role="radiogroup"
            aria-label={t(text.format)}
            className="grid grid-cols-2 gap-2 *:rounded-md *:border *:px-3 *:py-2! *:has-checked:border-primary *:has-checked:bg-accent"
          >
            {exportFormat.options.map((option) => (
              <Choice
                key={option}
                type="radio"
                name="format"
                checked={format === option}
                onChange={() => setFormat(option)}
              >
                {t(text[option])}
              </Choice>
            ))}
          </div>
          <div>
            <Choice type="checkbox" checked={onlyShown} onChange={() => setOnlyShown(!onlyShown)}>
              {t(text.onlyShown)}
            </Choice>
            {mayUnmask && (
              <Choice type="checkbox" checked={unmasked} onChange={() => setUnmasked(!unmasked)}>
                {t(text.unmasked)}
              </Choice>
            )}
          </div>
          <DialogFooter>
            <Button variant="outline" onClick={onClose}>
              {t(words.cancel)}
            </Button>
            <Button busy={start.isPending} onClick={submit}>
              {t(text.export)}
            </Button>
          </DialogFooter>
        </>
      )}
    </Dialog>
  );
}
