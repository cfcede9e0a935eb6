import { groceries } from '@talad/contract';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { DisabledNotice } from '@/kit/page/disabled-notice';
import { Page } from '@/kit/page/page';
import { Notice } from '@/kit/page/states';
import { useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';
import { Permitted, useAddressedBusiness } from '../suppliers/addressed-business';
import { GroceryUsers } from './grocery-users';
import { text } from './text';

export default function PasswordReset(): ReactElement {
  const t = useText();
  const [id, picker] = useAddressedBusiness('grocery');
  return (
    <Page title={text.title} actions={picker}>
      <Permitted operation={groceries.resetPassword}>
        <DisabledNotice operations={[groceries.resetPassword]} />
        {id ? (
          <GroceryUsers businessId={id} />
        ) : (
          <Card>
            <Notice icon={KeyRound} title={t(text.chooseShop)}>
              {t(text.whatHappens)}
            </Notice>
          </Card>
        )}
      </Permitted>
    </Page>
  );
}
