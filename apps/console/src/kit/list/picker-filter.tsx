import type { ReactElement } from 'react';
import { type Phrase, useText } from '../text';
import { type Option, Picker } from '../ui/picker';
import { text } from './text';
import { useListQuery } from './use-list-query';

interface PickerFilterProps {
  name: string;
  label: Phrase;
  options: Option[];
  /** Filters that depend on this one. */
  clears?: string[];
}

export function PickerFilter({ name, label, options, clears = [] }: PickerFilterProps): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  const choose = (id: string | null): void =>
    set({ ...Object.fromEntries(clears.map((other) => [other, undefined])), [name]: id ?? undefined });
  return (
    <Picker
      label={t(label)}
      blank={t(text.any, { name: t(label) })}
      options={options}
      value={values[name]}
      onChange={choose}
      className="w-44"
    />
  );
}
