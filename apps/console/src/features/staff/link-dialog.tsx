import { type Invitation, mailOutcomes } from '@talad/contract';
import type { ReactElement } from 'react';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { CopyButton } from '@/kit/ui/copy-button';
import { Dialog, DialogFooter } from '@/kit/ui/dialog';
import { Input } from '@/kit/ui/input';
import { text } from './text';

export function LinkDialog({
  username,
  link,
  mail,
  onClose,
}: Invitation & { onClose: () => void }): ReactElement {
  const t = useText();
  return (
    <Dialog
      title={t(text.linkFor, { name: username })}
      description={t(text.linkHint)}
      onClose={onClose}
      className="max-w-xl"
    >
      <div className="flex gap-2">
        <Input
          readOnly
          aria-label={t(text.link)}
          value={link}
          className="font-mono text-xs"
          onFocus={({ target }) => target.select()}
        />
        <CopyButton value={link} />
      </div>
      <Alert tone={mail === 'unconfirmed' ? 'warning' : 'note'}>{t(mailOutcomes[mail])}</Alert>
      <DialogFooter>
        <Button onClick={onClose}>{t(text.done)}</Button>
      </DialogFooter>
    </Dialog>
  );
}
