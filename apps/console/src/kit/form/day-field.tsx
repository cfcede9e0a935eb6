import type { ReactElement } from 'react';
import { DayInput } from '../ui/day-input';
import { Field, type FieldProps } from './field';

/** A Bangkok day, typed in either era or picked. */
export function DayField(field: FieldProps): ReactElement {
  return (
    <Field {...field}>
      {(control) => <DayInput {...control} value={control.value ?? ''} className="w-44" />}
    </Field>
  );
}
