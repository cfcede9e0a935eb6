import { imports, MOST_PRODUCTS_IN_PDF, products } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { FileText } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useMatch } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { DataTable } from '@/kit/list/data-table';
import { TextFilter } from '@/kit/list/filters';
import { PdfDialog } from '@/kit/list/pdf-dialog';
import { RowLink } from '@/kit/list/rows';
import { useListQuery } from '@/kit/list/use-list-query';
import { AddButton, DeleteButton, EditButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { ImportButton } from '../imports/import-button';
import { importPaths } from '../imports/paths';
import { IncompleteChains } from './chains';
import { productPaths } from './paths';
import { ProductFilters } from './product-filters';
import { chainMessages, text } from './text';

export default function ProductList(): ReactElement {
  const t = useText();
  const can = useCan();
  const searching = useMatch(productPaths.search) !== null;
  const [exporting, setExporting] = useState(useMatch(productPaths.pdf) !== null);
  const { barcode } = useListQuery().values;
  return (
    <Page
      title={products.list.title}
      actions={
        <>
          {can(products.pdf) && (
            <Button variant="outline" onClick={() => setExporting(true)}>
              <FileText />
              {t(text.pdf)}
            </Button>
          )}
          <ImportButton operation={imports.previewProducts} to={importPaths.products} />
          <AddButton operation={products.create} to={productPaths.add} label={text.add} />
        </>
      }
    >
      {can(products.incomplete) && <IncompleteChains />}
      {barcode && <IndexAge />}
      <DataTable
        operation={products.list}
        filters={
          <>
            <ProductFilters autoFocus={searching} />
            <TextFilter name="barcode" label={text.barcode} />
          </>
        }
        cells={{
          name: ({ id, name }) =>
            can(products.update) ? (
              <RowLink to={recordLink(productPaths.edit, id)}>{name || t(text.unnamed)}</RowLink>
            ) : (
              name || t(text.unnamed)
            ),
        }}
        actions={({ id, name }) => (
          <>
            <EditButton operation={products.update} to={recordLink(productPaths.edit, id)} name={name} />
            <DeleteButton
              operation={products.delete}
              input={{ id }}
              name={name}
              warning={text.deleteWarning}
              messages={chainMessages('delete')}
            />
          </>
        )}
      />
      {exporting && can(products.pdf) && <CatalogueDialog onClose={() => setExporting(false)} />}
    </Page>
  );
}

function IndexAge(): ReactNode {
  const t = useText();
  const { data } = useApi(
    products.indexStatus,
    {},
    { meta: { quiet: true }, refetchInterval: ({ state }) => (state.data?.asOf ? 60_000 : 500) },
  );
  return data?.asOf && <Alert tone="note">{t(text.indexed, { time: bangkokDateTime(data.asOf) })}</Alert>;
}

function CatalogueDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const { q, categoryId, subCategoryId, barcode } = useListQuery().values;
  return (
    <PdfDialog
      operation={products.pdf}
      filters={{ q, categoryId, subCategoryId, barcode }}
      title={t(text.pdf)}
      description={t(text.pdfScope, { limit: MOST_PRODUCTS_IN_PDF })}
      onClose={onClose}
    />
  );
}
