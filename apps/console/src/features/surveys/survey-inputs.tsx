import { type Column, storeTypes, surveys } from '@talad/contract';
import type { ReactElement } from 'react';
import { AddressFields } from '@/kit/form/address-fields';
import { CheckboxField, SelectField } from '@/kit/form/choice-fields';
import type { FieldProps } from '@/kit/form/field';
import { TextAreaField, TextField } from '@/kit/form/text-field';
import { PhotoField } from './photo-field';

function field(name: string): FieldProps {
  return { name, label: (surveys.list.columns[name] as Column).label };
}

export function SurveyInputs(): ReactElement {
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field('name')} />
        <SelectField {...field('storeType')} options={storeTypes} />
        <TextField {...field('contactName')} optional />
        <TextField {...field('phone')} type="tel" optional />
      </div>
      <PhotoField {...field('imageUrl')} optional />
      <TextField {...field('address')} optional />
      <AddressFields />
      <div className="flex flex-wrap gap-x-6 max-sm:flex-col">
        <CheckboxField {...field('interested')} />
        <CheckboxField {...field('downloaded')} />
        <CheckboxField {...field('learned')} />
      </div>
      <TextAreaField {...field('reason')} optional />
      <TextField {...field('operator')} />
    </>
  );
}
