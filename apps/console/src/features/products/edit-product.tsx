import { type Product, products } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { FRESH, useEdit } from '@/kit/form/record-forms';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { productPaths } from './paths';
import { ProductForm } from './product-form';
import { text } from './text';

export default function EditProduct(): ReactElement {
  const query = useApi(products.get, { id: useRecordId() }, FRESH);
  return (
    <Page title={text.edit} back={productPaths.list}>
      <Loaded query={query}>{(product) => <EditProductForm key={product.id} product={product} />}</Loaded>
    </Page>
  );
}

function EditProductForm({ product }: { product: Product }): ReactElement {
  return <ProductForm id={product.id} {...useEdit(products.update, product)} />;
}
