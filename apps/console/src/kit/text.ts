import { type Bilingual, fill, type Language } from '@talad/contract';
import i18next from 'i18next';
import { useSyncExternalStore } from 'react';
import { onPreferences, preferences } from './preferences';

/** Text from `defineText`, or a pair that came with the contract or a record. */
export type Phrase = Bilingual & { key?: string };
export type Translate = (phrase: Phrase, values?: Record<string, string | number | undefined>) => string;

void i18next.init({
  lng: preferences().language,
  resources: {},
  initAsync: false,
  interpolation: { escapeValue: false }, // React shows every string as text.
});
onPreferences(() => void i18next.changeLanguage(preferences().language));

/** Declares a feature's text in pairs, so that neither language can be missing. A third item is the English singular. */
export function defineText<Name extends string>(
  namespace: string,
  entries: Record<Name, [en: string, th: string, enSingular?: string]>,
): Record<Name, Phrase> {
  const phrases = {} as Record<Name, Phrase>;
  for (const [name, [en, th, singular]] of Object.entries(entries) as [Name, [string, string, string?]][]) {
    i18next.addResources('en', namespace, { [name]: en, ...(singular && { [`${name}_one`]: singular }) });
    i18next.addResources('th', namespace, { [name]: th });
    phrases[name] = { en, th, key: `${namespace}:${name}` };
  }
  return phrases;
}

export function currentLanguage(): Language {
  return i18next.language as Language;
}

/** For use outside rendering. Components call `useText`, which also follows the language switch. */
export const translate: Translate = (phrase, values) => {
  if (phrase.key) return i18next.t(phrase.key, { ...values });
  return values ? fill(phrase[currentLanguage()], values) : phrase[currentLanguage()];
};

export function useText(): Translate {
  useSyncExternalStore(onPreferences, currentLanguage);
  return translate;
}
