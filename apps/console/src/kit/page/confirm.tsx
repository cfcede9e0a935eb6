import type { ReactElement } from 'react';
import { useText } from '../text';
import { Button } from '../ui/button';
import { Dialog, DialogFooter } from '../ui/dialog';
import { words } from '../words';

interface ConfirmProps {
  /** Names what will be affected. */
  title: string;
  description: string;
  label: string;
  cancelLabel?: string;
  variant?: 'destructive' | 'default';
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Cancel comes first and takes the focus, so that a stray Enter does no harm. */
export function Confirm({
  label,
  cancelLabel,
  variant = 'destructive',
  busy,
  onConfirm,
  ...dialog
}: ConfirmProps): ReactElement {
  const t = useText();
  return (
    <Dialog {...dialog}>
      <DialogFooter>
        <Button variant="outline" onClick={dialog.onClose}>
          {cancelLabel ?? t(words.cancel)}
        </Button>
        <Button variant={variant} busy={busy} onClick={onConfirm}>
          {label}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
