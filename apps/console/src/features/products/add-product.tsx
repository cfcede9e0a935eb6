import { productFields, products } from '@talad/contract';
import type { ReactElement } from 'react';
import { Page } from '@/kit/page/page';
import { productPaths } from './paths';
import { ProductForm } from './product-form';
import { text } from './text';

const blank = {
  ...Object.fromEntries(Object.keys(productFields.shape).map((field) => [field, null])),
  name: '',
  measure: 0,
};

export default function AddProduct(): ReactElement {
  return (
    <Page title={text.add} back={productPaths.list}>
      <ProductForm operation={products.create} initial={blank} />
    </Page>
  );
}
