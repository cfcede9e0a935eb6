import { groceries } from '@talad/contract';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListQuery } from '@/kit/list/use-list-query';
import { DisabledNotice } from '@/kit/page/disabled-notice';
import { Page } from '@/kit/page/page';
import { NoAccess, Notice } from '@/kit/page/states';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';
import { BusinessPicker } from '../suppliers/business-picker';
import { GroceryUsers } from './grocery-users';
import { text } from './text';

export default function PasswordReset(): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  const { permission } = groceries.resetPassword;
  if (!useCan()(permission)) {
    return (
      <Page title={text.title}>
        <Card>
          <NoAccess permission={permission} />
        </Card>
      </Page>
    );
  }
  return (
    <Page title={text.title}>
      <DisabledNotice operations={[groceries.resetPassword]} />
      <BusinessPicker
        kind="grocery"
        value={values.id}
        onChange={(id) => set({ id: id ?? undefined, q: undefined })}
        className="max-w-md shrink-0"
      />
      {values.id ? (
        <GroceryUsers businessId={values.id} />
      ) : (
        <Card>
          <Notice icon={KeyRound} title={t(text.chooseShop)}>
            {t(text.whatHappens)}
          </Notice>
        </Card>
      )}
    </Page>
  );
}
