import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { CopyButton } from '@/kit/ui/copy-button';
import { words } from '@/kit/words';
import { text } from './text';

export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }): ReactElement {
  const t = useText();
  const lines = `${codes.join('\n')}\n`;
  return (
    <div className="grid gap-4">
      <p className="text-muted-foreground">{t(text.recoveryHint)}</p>
      <ul className="rounded-md bg-muted py-3 text-center font-mono">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <CopyButton value={lines} />
        <Button asChild variant="outline">
          <a href={`data:text/plain,${encodeURIComponent(lines)}`} download="talad-recovery-codes.txt">
            <Download />
            {t(words.download)}
          </a>
        </Button>
      </div>
      <Button size="lg" onClick={onSaved}>
        {t(text.saved)}
      </Button>
    </div>
  );
}
