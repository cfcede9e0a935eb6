import { failureOf, fieldErrorTexts, Problem, surveys } from '@talad/contract';
import { useMutation } from '@tanstack/react-query';
import { Camera } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { explain, request } from '@/kit/api/client';
import { Field, type FieldProps } from '@/kit/form/field';
import { UPLOADS } from '@/kit/form/form';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { text } from './text';

const LONGEST_SIDE = 1280;
const QUALITY = 0.8;

/** A phone's photo as a JPEG that a weak signal can carry, in a data address that a draft can hold. */
async function shrink(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => Promise.reject(new Problem('not-an-image')));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(picture.width * scale),
    height: Math.ceil(picture.height * scale),
  });
  const context = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
    fillStyle: 'white',
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', QUALITY);
}

/** Until it is sent, its value is the photo itself, which the form's schema refuses: a survey is never saved without it. */
export function PhotoField(field: FieldProps): ReactElement {
  const t = useText();
  const { setValue, getValues, clearErrors } = useFormContext();
  const picker = useRef<HTMLInputElement>(null);
  const value: string | null = useWatch({ name: field.name });
  const set = (url: string | null): void => {
    setValue(field.name, url, { shouldDirty: true });
    clearErrors(field.name);
  };
  const { mutate, reset, error, isPending } = useMutation({
    mutationKey: UPLOADS,
    async mutationFn(photo: File | string) {
      const held = typeof photo === 'string' ? photo : await shrink(photo);
      set(held);
      const file = new Blob([
        Uint8Array.from(atob(held.slice(held.indexOf(',') + 1)), (byte) => byte.charCodeAt(0)),
      ]);
      const { url } = await request(
        getValues('storeType') === 'wholesale' ? surveys.wholesalePhoto : surveys.groceryPhoto,
        {},
        { file },
      );
      set(url);
    },
  });
  const unsent = !isPending && value?.startsWith('data:') ? value : undefined;
  useEffect(() => {
    const send = (): void => {
      if (unsent) mutate(unsent);
    };
    addEventListener('online', send);
    return () => removeEventListener('online', send);
  }, [unsent, mutate]);

  const box = (id?: string): ReactElement => (
    <div className="flex items-center gap-4 rounded-md border border-dashed border-input p-3">
      <Thumbnail url={value} className="size-20" />
      <div className="flex min-w-0 flex-wrap gap-2">
        <Button variant="outline" busy={isPending} onClick={() => picker.current?.click()}>
          {!isPending && <Camera />}
          {t(text.takePhoto)}
        </Button>
        {unsent && <Button onClick={() => mutate(unsent)}>{t(text.sendPhoto)}</Button>}
        {value && !isPending && (
          <Button
            variant="ghost"
            onClick={() => {
              reset();
              set(null);
            }}
          >
            {t(text.removePhoto)}
          </Button>
        )}
        <p role="alert" className="w-full text-xs text-destructive empty:hidden">
          {error && explain(failureOf(error))}
        </p>
      </div>
      <input
        id={id}
        ref={picker}
        type="file"
        hidden
        accept="image/*"
        onChange={({ target }) => {
          if (target.files?.[0]) mutate(target.files[0]);
          target.value = '';
        }}
      />
    </div>
  );
  return (
    <Field
      {...field}
      hint={unsent && t(fieldErrorTexts['photo-unsent'])}
      show={(url) => <Thumbnail url={url as string | null} className="size-12" />}
    >
      {({ id }) => box(id)}
    </Field>
  );
}
