import { stock } from '@talad/contract';
import { Warehouse } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '@/kit/page/page';
import { Notice } from '@/kit/page/states';
import { useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';
import { Permitted, useAddressedBusiness } from '../suppliers/addressed-business';
import { StockTable } from './stock-table';
import { text } from './text';

export default function StockPage(): ReactElement {
  const t = useText();
  const [id, picker] = useAddressedBusiness('supplier');
  return (
    <Page title={stock.list.title} actions={picker}>
      <Permitted operation={stock.list}>
        {id ? (
          <StockTable key={id} supplierId={id} />
        ) : (
          <Card>
            <Notice icon={Warehouse} title={t(text.choose)} />
          </Card>
        )}
      </Permitted>
    </Page>
  );
}
