import Bowser from 'bowser';

/** Such as "Chrome 131, Windows". What is no browser is shown as it came. */
export function browserName(userAgent: string | null): string | null {
  if (!userAgent?.startsWith('Mozilla/')) return userAgent;
  const { browser, os } = Bowser.parse(userAgent);
  return [`${browser.name ?? ''} ${browser.version?.split('.')[0] ?? ''}`.trim(), os.name]
    .filter(Boolean)
    .join(', ');
}
