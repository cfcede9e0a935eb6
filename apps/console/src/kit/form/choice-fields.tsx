import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { type Phrase, useText } from '../text';
import { Choice, NativeSelect } from '../ui/input';
import { type Option, Picker } from '../ui/picker';
import { words } from '../words';
import { Field, type FieldProps } from './field';

/** One of a handful of codes. */
export function SelectField({
  options,
  ...field
}: FieldProps & { options: Record<string, Phrase> }): ReactElement {
  const t = useText();
  return (
    <Field {...field} show={(value) => t(options[value as string] ?? words.none)}>
      {(control) => (
        <NativeSelect
          {...control}
          value={control.value ?? ''}
          onChange={({ target }) => control.onChange(target.value || null)}
        >
          {(field.optional || !control.value) && <option value="">{field.optional && t(words.none)}</option>}
          {Object.entries(options).map(([value, phrase]) => (
            <option key={value} value={value}>
              {t(phrase)}
            </option>
          ))}
        </NativeSelect>
      )}
    </Field>
  );
}

/** One of a list of any length. `onPicked` is for clearing fields that depend on this one. */
export function PickerField({
  options,
  disabled,
  onPicked,
  ...field
}: FieldProps & {
  options: Option[];
  disabled?: boolean;
  onPicked?: (id: string | null) => void;
}): ReactElement {
  const t = useText();
  return (
    <Field {...field} show={(id) => options.find((option) => option.id === id)?.name ?? t(words.none)}>
      {(control) => (
        <Picker
          {...control}
          label={t(field.label)}
          options={options}
          disabled={disabled}
          blank={field.optional ? t(words.none) : undefined}
          onChange={(id) => {
            control.onChange(id);
            onPicked?.(id);
          }}
        />
      )}
    </Field>
  );
}

export function CheckboxField({ name, label, disabled }: FieldProps & { disabled?: boolean }): ReactElement {
  const t = useText();
  const { value, ...control } = useController({ name }).field;
  return (
    <Choice type="checkbox" {...control} disabled={disabled} checked={Boolean(value)}>
      {t(label)}
    </Choice>
  );
}

/** Any number of a short list. Its value is their ids, sorted so that the order of ticking is not an edit. */
export function CheckboxListField({
  options,
  ...field
}: FieldProps & { options: (Option & { disabled?: boolean })[] }): ReactElement {
  const t = useText();
  return (
    <Field
      {...field}
      show={(ids) =>
        options
          .filter(({ id }) => (ids as string[]).includes(id))
          .map(({ name }) => name)
          .join(', ') || t(words.none)
      }
    >
      {({ value, onChange, id: groupId, 'aria-describedby': notes }) => (
        <div
          id={groupId}
          role="group"
          aria-label={t(field.label)}
          aria-describedby={notes}
          className="grid gap-x-4 sm:grid-cols-2"
        >
          {options.map(({ id, name, disabled }) => (
            <Choice
              key={id}
              type="checkbox"
              disabled={disabled}
              checked={value.includes(id)}
              onChange={() => onChange(toggled(value, id))}
            >
              {name}
            </Choice>
          ))}
        </div>
      )}
    </Field>
  );
}

export function toggled(ids: string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id].sort();
}
