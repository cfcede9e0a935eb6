import { brands } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { EditForm, FRESH } from '@/kit/form/record-forms';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { BrandInputs } from './brand-inputs';
import { brandPaths } from './paths';
import { text } from './text';

export default function EditBrand(): ReactElement {
  const query = useApi(brands.get, { id: useRecordId() }, FRESH);
  return (
    <Page title={text.edit} back={brandPaths.list}>
      <Loaded query={query}>
        {(brand) => (
          <EditForm
            key={brand.id}
            operation={brands.update}
            record={brand}
            list={brandPaths.list}
            messages={{ success: text.edited, failure: text.editFailed }}
          >
            <BrandInputs id={brand.id} />
          </EditForm>
        )}
      </Loaded>
    </Page>
  );
}
