import { imports } from '@talad/contract';
import type { ReactElement } from 'react';
import { Page } from '@/kit/page/page';
import { useOpenBatch } from '../jobs/paths';
import { Permitted, useAddressedBusiness } from '../suppliers/addressed-business';
import { SheetDrop, useSheetUpload } from './sheet-upload';
import { text } from './text';

export default function ImportStock(): ReactElement {
  const [supplierId, picker] = useAddressedBusiness('supplier');
  const upload = useSheetUpload(imports.previewStock);
  const onSuccess = useOpenBatch();
  return (
    <Page title={text.stock} actions={picker}>
      <Permitted operation={imports.previewStock}>
        <SheetDrop
          kind="stock"
          upload={upload}
          onFile={
            supplierId
              ? (file) => upload.mutate({ file, input: { supplierId, rows: 'none' } }, { onSuccess })
              : undefined
          }
        />
      </Permitted>
    </Page>
  );
}
