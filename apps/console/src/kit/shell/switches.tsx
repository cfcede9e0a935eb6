import { Languages, Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { setPreferences, usePreferences } from '../preferences';
import { useText } from '../text';
import { Button } from '../ui/button';
import { text } from './text';

/** Named in the language that it switches to, for someone who cannot read the current one. */
export function LanguageSwitch(): ReactElement {
  const other = usePreferences().language === 'en' ? 'th' : 'en';
  return (
    <Button variant="ghost" lang={other} className="px-2" onClick={() => setPreferences({ language: other })}>
      <Languages />
      <span className="max-sm:sr-only">{other === 'th' ? 'ไทย' : 'English'}</span>
    </Button>
  );
}

export function ThemeSwitch(): ReactElement {
  const t = useText();
  const dark = usePreferences().theme === 'dark';
  const label = t(dark ? text.lightTheme : text.darkTheme);
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      title={label}
      onClick={() => setPreferences({ theme: dark ? 'light' : 'dark' })}
    >
      {dark ? <Sun /> : <Moon />}
    </Button>
  );
}
