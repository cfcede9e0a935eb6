import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useText } from '../text';
import { words } from '../words';
import { Button } from './button';
import { cn } from './cn';

interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  className?: string;
  children?: ReactNode;
}

/** Open for as long as it is rendered, so each opening starts with fresh state. */
export function Dialog({ title, description, onClose, className, children }: DialogProps): ReactElement {
  const t = useText();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-50 grid animate-appear items-start justify-items-center overflow-y-auto bg-black/45 p-4 sm:pt-[12vh]">
          <Primitive.Content
            data-slot="dialog"
            {...(!description && { 'aria-describedby': undefined })}
            onCloseAutoFocus={() => opener?.focus()}
            className={cn(
              'relative flex w-full max-w-md min-w-0 flex-col gap-4 rounded-xl border bg-card p-5 shadow-xl outline-none',
              className,
            )}
          >
            <div className="grid gap-1 pr-7 wrap-anywhere">
              <Primitive.Title className="text-base font-semibold">{title}</Primitive.Title>
              {description && (
                <Primitive.Description className="text-muted-foreground">{description}</Primitive.Description>
              )}
            </div>
            {children}
            <Button
              variant="ghost"
              size="icon-sm"
              aria-label={t(words.close)}
              className="absolute top-4 right-4"
              onClick={onClose}
            >
              <X />
            </Button>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function DialogFooter({ children }: { children: ReactNode }): ReactElement {
  return (
    <div data-slot="dialog-footer" className="flex flex-wrap justify-end gap-2">
      {children}
    </div>
  );
}
