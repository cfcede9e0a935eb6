import {
  failureOf,
  fieldErrorTexts,
  help,
  IMAGE_LIMITS,
  isTooIntricate,
  type Language,
} from '@talad/contract';
import { useMutation } from '@tanstack/react-query';
import { ImagePlus } from 'lucide-react';
import { type ReactElement, useDeferredValue, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { explain, request } from '@/kit/api/client';
import { UPLOADS } from '@/kit/form/form';
import { TextAreaField } from '@/kit/form/text-field';
import { labelsOf } from '@/kit/list/labels';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Markdown } from './markdown';
import { text } from './text';

/** An article's Markdown in one language, beside its preview. A chosen or pasted image goes in at the cursor. */
export function BodyField({ name, lang }: { name: 'bodyEn' | 'bodyTh'; lang: Language }): ReactElement {
  const t = useText();
  const label = labelsOf(help.list)[name];
  const { setValue } = useFormContext();
  const source = useDeferredValue<string>(useWatch({ name }));
  const box = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationKey: UPLOADS,
    mutationFn: (file: File) => request(help.uploadImage, {}, { file }),
    onSuccess({ url }, file) {
      const { value = '', selectionEnd: at } = box.current?.querySelector('textarea') ?? {};
      const description = file.name.replace(/\.\w+$|[[\]\\]/g, '');
      setValue(name, `${value.slice(0, at)}\n\n![${description}](<${url}>)\n\n${value.slice(at)}`, {
        shouldDirty: true,
      });
    },
  });
  const add = (files: FileList | null): void => {
    if (files?.[0]) upload.mutate(files[0]);
  };
  return (
    <div ref={box} className="grid gap-4 md:grid-cols-2">
      <div className="relative">
        <TextAreaField
          name={name}
          label={label}
          lang={lang}
          className="field-sizing-content min-h-44"
          onPaste={({ clipboardData }) => !clipboardData.getData('text') && add(clipboardData.files)}
        />
        <Button
          variant="ghost"
          size="sm"
          className="absolute -top-1 right-0"
          busy={upload.isPending}
          onClick={() => picker.current?.click()}
        >
          {!upload.isPending && <ImagePlus />}
          {t(text.addImage)}
        </Button>
        {upload.error && (
          <p role="alert" className="mt-1.5 text-xs text-destructive">
            {explain(failureOf(upload.error))}
          </p>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          accept={IMAGE_LIMITS.types.join()}
          onChange={({ target }) => {
            add(target.files);
            target.value = '';
          }}
        />
      </div>
      <section aria-label={`${t(text.preview)}: ${t(label)}`} className="flex min-w-0 flex-col gap-1.5">
        <span className="text-muted-foreground">{t(text.preview)}</span>
        <div className="flex-1 rounded-md border bg-background px-3 py-1.5">
          {isTooIntricate(source) ? (
            t(fieldErrorTexts['too-intricate'])
          ) : (
            <Markdown lang={lang} source={source} />
          )}
        </div>
      </section>
    </div>
  );
}
