import {
  addressOf,
  exportFormat,
  failureOf,
  type ImportKind,
  imports,
  isProblem,
  labelsOf,
  type Operation,
  Problem,
  type RawInput,
  type Reply,
  SHEET_LIMITS,
} from '@talad/contract';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { Download, FileSpreadsheet, Upload } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { explain, request } from '@/kit/api/client';
import { askForCode } from '@/kit/api/code-prompt';
import { useFileDrop } from '@/kit/form/use-file-drop';
import { Notice } from '@/kit/page/states';
import { currentLanguage, type Phrase, useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Badge } from '@/kit/ui/badge';
import { Button, type ButtonProps } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { cn } from '@/kit/ui/cn';
import { text } from './text';

export function useSheetUpload<Op extends Operation>(
  operation: Op,
): UseMutationResult<Reply<Op>, Error, { file: File; input: RawInput<Op> }> {
  return useMutation({
    gcTime: 0,
    async mutationFn({ file, input }) {
      if (file.size > (operation.uploadLimit ?? 0))
        throw new Problem('too-large', { values: { limit: SHEET_LIMITS.megabytes } });
      const send = (): Promise<Reply<Op>> => request(operation, input, { file });
      return send().catch(async (error: unknown) =>
        isProblem(error, 'code-required') && (await askForCode()) ? send() : Promise.reject(error),
      );
    },
  });
}

export function FileButton({
  label,
  onFile,
  mayOpen = () => true,
  ...button
}: ButtonProps & { label: Phrase; onFile: (file: File) => void; mayOpen?: () => boolean }): ReactElement {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => mayOpen() && picker.current?.click()}>
        {!button.busy && <Upload />}
        {t(label)}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = ''; // So that the same file, once corrected, can be picked again.
        }}
      />
    </>
  );
}

interface SheetDropProps {
  kind: ImportKind;
  upload: { isPending: boolean; error: Error | null };
  /** Without it, a supplier has yet to be chosen. */
  onFile?: (file: File) => void;
  rows?: number;
}

/** Where an import begins: the file, what it should hold, and its template. */
export function SheetDrop({ kind, upload, onFile, rows = SHEET_LIMITS.rows }: SheetDropProps): ReactElement {
  const t = useText();
  const [drop, highlight] = useFileDrop(([file]) => file && !upload.isPending && onFile?.(file));
  return (
    <div className="grid items-start gap-3 lg:grid-cols-[3fr_2fr]">
      <Card className={cn('border-dashed border-input', highlight)} {...drop}>
        <Notice icon={FileSpreadsheet} title={t(onFile ? text.drop : text.chooseSupplier)}>
          <p className="mb-2">{t(text.limits, { ...SHEET_LIMITS, rows })}</p>
          <FileButton
            label={text.chooseFile}
            disabled={!onFile}
            busy={upload.isPending}
            onFile={(file) => onFile?.(file)}
          />
          {upload.error && <Alert>{explain(failureOf(upload.error))}</Alert>}
        </Notice>
      </Card>
      <Card className="grid gap-3 p-4">
        <h2 className="font-semibold">{t(text.columns)}</h2>
        <div className="flex flex-wrap gap-1.5">
          {Object.values(labelsOf(kind)).map((label) => (
            <Badge key={label.en}>{t(label)}</Badge>
          ))}
        </div>
        <p className="text-muted-foreground">{t(text[`${kind}How`])}</p>
        <div className="flex flex-wrap gap-2">
          {exportFormat.options.map((format) => (
            <Button key={format} asChild variant="outline">
              <a
                download
                href={addressOf(imports.template, { kind, format, language: currentLanguage() }).url}
              >
                <Download />
                {t(text.template, { format: format.toUpperCase() })}
              </a>
            </Button>
          ))}
        </div>
      </Card>
    </div>
  );
}
