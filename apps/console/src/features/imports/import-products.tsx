import { imports } from '@talad/contract';
import type { ReactElement } from 'react';
import { Page } from '@/kit/page/page';
import { useOpenBatch } from '../jobs/paths';
import { Permitted } from '../suppliers/addressed-business';
import { SheetDrop, useSheetUpload } from './sheet-upload';
import { text } from './text';

export default function ImportProducts(): ReactElement {
  const upload = useSheetUpload(imports.previewProducts);
  const onSuccess = useOpenBatch();
  return (
    <Page title={text.products}>
      <Permitted operation={imports.previewProducts}>
        <SheetDrop
          kind="products"
          upload={upload}
          onFile={(file) => upload.mutate({ file, input: {} }, { onSuccess })}
        />
      </Permitted>
    </Page>
  );
}
