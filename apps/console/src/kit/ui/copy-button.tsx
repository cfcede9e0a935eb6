import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { showPopup } from '../popups';
import { useText } from '../text';
import { words } from '../words';
import { Button } from './button';

export function CopyButton({ value }: { value: string }): ReactElement {
  const t = useText();
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(value);
    showPopup({ tone: 'success', title: t(words.copied) });
  };
  return (
    <Button variant="outline" onClick={copy}>
      <Copy />
      {t(words.copy)}
    </Button>
  );
}
