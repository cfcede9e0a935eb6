import { packages, packageTypes } from '@talad/contract';
import type { ReactElement } from 'react';
import { SelectField } from '@/kit/form/choice-fields';
import { ImageField } from '@/kit/form/image-field';
import { PageForm } from '@/kit/form/record-forms';
import { NumberField, TextAreaField, TextField } from '@/kit/form/text-field';
import { labelsOf } from '@/kit/list/labels';
import { Page } from '@/kit/page/page';
import { packagePaths } from './paths';
import { text } from './text';

const labels = labelsOf(packages.list);

export default function AddPackage(): ReactElement {
  return (
    <Page title={text.add} back={packagePaths.list}>
      <PageForm
        operation={packages.create}
        initial={{ name: '', type: null, price: '', days: 30, description: null, imageUrl: null }}
        list={packagePaths.list}
        messages={{ success: text.added, failure: text.addFailed }}
      >
        <TextField name="name" label={labels.name} autoFocus />
        <div className="grid gap-4 sm:grid-cols-3">
          <SelectField name="type" label={labels.type} options={packageTypes} />
          <TextField
            name="price"
            label={text.price}
            inputMode="decimal"
            className="text-right tabular-nums"
          />
          <NumberField name="days" label={labels.days} />
        </div>
        <TextAreaField name="description" label={labels.description} optional />
        <ImageField name="imageUrl" label={labels.imageUrl} optional operation={packages.uploadImage} />
      </PageForm>
    </Page>
  );
}
