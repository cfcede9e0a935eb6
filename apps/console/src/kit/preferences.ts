import type { Language } from '@talad/contract';
import { useSyncExternalStore } from 'react';

/** How this browser likes the console to look. Nothing here is about a person or a session. */
export interface Preferences {
  language: Language;
  theme: 'light' | 'dark';
  /** By list, the columns that were turned on or off. */
  columns: Record<string, Record<string, boolean>>;
}

const KEY = 'talad.preferences';
const listeners = new Set<() => void>();
const stored = (): Partial<Preferences> => JSON.parse(localStorage.getItem(KEY) ?? '{}');

let current: Preferences = {
  language: navigator.language.startsWith('th') ? 'th' : 'en',
  theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
  columns: {},
  ...stored(),
};

export function preferences(): Preferences {
  return current;
}

export function setPreferences(change: Partial<Preferences>): void {
  current = { ...current, ...change };
  localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...change }));
  for (const listener of listeners) listener();
}

export function onPreferences(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function usePreferences(): Preferences {
  return useSyncExternalStore(onPreferences, preferences);
}

/** Begins the key of a half-filled form, which outlasts a session that ran out, but not logging out. */
export const DRAFT_PREFIX = 'talad.draft.';

export function clearStorageExceptPreferences({ keepDrafts = false } = {}): void {
  for (const key of Object.keys(localStorage))
    if (key !== KEY && !(keepDrafts && key.startsWith(DRAFT_PREFIX))) localStorage.removeItem(key);
  sessionStorage.clear();
}

function applyToPage(): void {
  document.documentElement.lang = current.language;
  document.documentElement.classList.toggle('dark', current.theme === 'dark');
}

applyToPage();
onPreferences(applyToPage);
