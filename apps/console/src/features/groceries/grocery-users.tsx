import { type BusinessUser, groceries } from '@talad/contract';
import { KeyRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useAction } from '@/kit/api/use-action';
import { Confirm } from '@/kit/page/confirm';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { BusinessUsers } from '../suppliers/business-users';
import { text } from './text';

export function GroceryUsers({ businessId }: { businessId: string }): ReactElement {
  const t = useText();
  const allowed = useCan()(groceries.resetPassword);
  const [asking, setAsking] = useState<BusinessUser>();
  const reset = useAction(groceries.resetPassword, { success: text.started, failure: text.failed });
  const close = (): void => setAsking(undefined);
  const button = (user: BusinessUser): ReactElement => (
    <Button variant="outline" size="sm" onClick={() => setAsking(user)}>
      <KeyRound />
      {t(text.reset)}
    </Button>
  );
  return (
    <>
      <BusinessUsers kind="grocery" businessId={businessId} actions={allowed ? button : undefined} />
      {asking && (
        <Confirm
          title={t(text.resetFor, { name: asking.name ?? asking.id })}
          description={t(text.whatHappens)}
          label={t(text.reset)}
          variant="default"
          busy={reset.isPending}
          onConfirm={() => reset.mutate({ businessId, id: asking.id }, { onSettled: close })}
          onClose={close}
        />
      )}
    </>
  );
}
