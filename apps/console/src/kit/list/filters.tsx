import { Search } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { type Phrase, useText } from '../text';
import { cn } from '../ui/cn';
import { Input, NativeSelect } from '../ui/input';
import { text } from './text';
import { useListQuery } from './use-list-query';
import { useTypedFilter } from './use-typed-filter';

/** The list's `q`. The slash key jumps to it. */
export function SearchFilter({ label, autoFocus }: { label: Phrase; autoFocus?: boolean }): ReactElement {
  const t = useText();
  const [typed, setTyped] = useTypedFilter('q');
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // By its place on the keyboard, which on a Thai layout types ฝ.
      if (event.code !== 'Slash' || event.ctrlKey || event.metaKey) return;
      if ((event.target as Element).closest('input, textarea, select, [role=dialog]')) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <span className="relative w-full sm:w-36 sm:max-w-64 sm:grow">
      <Search className="pointer-events-none absolute top-2 left-2.5 text-muted-foreground" />
      <Input
        ref={input}
        type="search"
        maxLength={200}
        autoFocus={autoFocus}
        aria-label={t(label)}
        placeholder={t(label)}
        className="pl-8 text-ellipsis"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </span>
  );
}

export function TextFilter({ name, label }: { name: string; label: Phrase }): ReactElement {
  const t = useText();
  const [typed, setTyped] = useTypedFilter(name);
  return (
    <Input
      aria-label={t(label)}
      placeholder={t(label)}
      className="w-36"
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
}

export function SelectFilter({
  name,
  label,
  options,
}: {
  name: string;
  label: Phrase;
  options: Record<string, Phrase>;
}): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  return (
    <NativeSelect
      aria-label={t(label)}
      value={values[name] ?? ''}
      className={cn(!values[name] && 'text-muted-foreground')}
      onChange={(event) => set({ [name]: event.target.value })}
    >
      <option value="">{t(text.any, { name: t(label) })}</option>
      {Object.entries(options).map(([value, phrase]) => (
        <option key={value} value={value}>
          {t(phrase)}
        </option>
      ))}
    </NativeSelect>
  );
}
