import { failureOf, IMAGE_LIMITS, type ImageUpload, isProblem, Problem } from '@talad/contract';
import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { explain, request } from '../api/client';
import { showPopup } from '../popups';
import { useText } from '../text';
import { Button } from '../ui/button';
import { cn } from '../ui/cn';
import { Thumbnail } from '../ui/thumbnail';
import { type Control, Field, type FieldProps } from './field';
import { UPLOADS } from './form';
import { text } from './text';
import { useFileDrop } from './use-file-drop';

/** Its value is the address that the upload gave. */
export function ImageField({ operation, ...field }: FieldProps & { operation: ImageUpload }): ReactElement {
  return (
    <Field {...field} show={(url) => <Thumbnail url={url as string | null} className="size-12" />}>
      {(control) => <ImageBox operation={operation} control={control} />}
    </Field>
  );
}

function ImageBox({
  operation,
  control: { value, onChange, name: _, ref, ...described },
}: {
  operation: ImageUpload;
  control: Control;
}): ReactElement {
  const t = useText();
  const box = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, reset, error, isPending } = useMutation({
    mutationKey: UPLOADS,
    async mutationFn(file: File) {
      if (file.size > (operation.uploadLimit ?? 0))
        throw new Problem('too-large', { values: { limit: IMAGE_LIMITS.megabytes } });
      return request(operation, {}, { file });
    },
    onSuccess: ({ url }) => onChange(url),
    onError: (problem) =>
      showPopup({
        tone: 'error',
        brief: true,
        title: t(isProblem(problem, 'upload-failed') ? text.uploadFailed : text.uploadError),
      }),
  });
  const upload = (files: FileList | null | undefined): void => {
    if (files?.[0] && !isPending) mutate(files[0]);
  };

  const [drop, highlight] = useFileDrop(upload);
  useEffect(() => {
    // A paste goes to the image box that has the focus, or else to the form's first.
    const onPaste = ({ clipboardData }: ClipboardEvent): void => {
      const target =
        document.activeElement?.closest('[data-image-box]') ?? document.querySelector('[data-image-box]');
      if (target === box.current) upload(clipboardData?.files);
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  });

  return (
    <div
      ref={box}
      data-image-box
      {...drop}
      className={cn('flex items-center gap-4 rounded-md border border-dashed border-input p-3', highlight)}
    >
      <Thumbnail url={value} className="size-20" />
      <div className="grid min-w-0 gap-1.5">
        <div className="flex flex-wrap gap-2">
          <Button ref={ref} variant="outline" busy={isPending} onClick={() => picker.current?.click()}>
            {!isPending && <Upload />}
            {t(text.chooseImage)}
          </Button>
          {value && (
            <Button
              variant="ghost"
              onClick={() => {
                reset();
                onChange(null);
              }}
            >
              {t(text.removeImage)}
            </Button>
          )}
        </div>
        <p className="text-xs text-muted-foreground">
          {t(text.imageHint, { limit: IMAGE_LIMITS.megabytes })}
        </p>
        {error && (
          <p role="alert" className="text-xs text-destructive">
            {explain(failureOf(error))}
          </p>
        )}
      </div>
      <input
        {...described}
        ref={picker}
        type="file"
        hidden
        accept={IMAGE_LIMITS.types.join()}
        onChange={({ target }) => {
          upload(target.files);
          target.value = ''; // So that the same file can be picked again.
        }}
      />
    </div>
  );
}
