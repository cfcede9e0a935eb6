import { brands } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useLookup } from '@/kit/api/queries';
import { ImageField } from '@/kit/form/image-field';
import { TextField } from '@/kit/form/text-field';
import { useText } from '@/kit/text';
import { text } from './text';

export function BrandInputs({ id }: { id?: string }): ReactElement {
  const t = useText();
  const typed = foldForMatching(useWatch({ name: 'name' }));
  const twin = useLookup('brands').find((brand) => brand.id !== id && foldForMatching(brand.name) === typed);
  return (
    <>
      <TextField
        name="name"
        label={text.name}
        autoFocus
        hint={twin && <span className="text-warning">{t(text.duplicate, { name: twin.name })}</span>}
      />
      <ImageField name="imageUrl" label={text.image} optional operation={brands.uploadImage} />
    </>
  );
}
