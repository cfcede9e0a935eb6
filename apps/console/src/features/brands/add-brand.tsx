import { brands } from '@talad/contract';
import type { ReactElement } from 'react';
import { PageForm } from '@/kit/form/record-forms';
import { Page } from '@/kit/page/page';
import { BrandInputs } from './brand-inputs';
import { brandPaths } from './paths';
import { text } from './text';

export default function AddBrand(): ReactElement {
  return (
    <Page title={text.add} back={brandPaths.list}>
      <PageForm
        operation={brands.create}
        initial={{ name: '', imageUrl: null }}
        list={brandPaths.list}
        messages={{ success: text.added, failure: text.addFailed }}
      >
        <BrandInputs />
      </PageForm>
    </Page>
  );
}
