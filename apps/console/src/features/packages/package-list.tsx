import { packages, packageTypes } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { labelsOf } from '@/kit/list/labels';
import { RowLink } from '@/kit/list/rows';
import { AddButton } from '@/kit/page/buttons';
import { DisabledNotice } from '@/kit/page/disabled-notice';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { packagePaths } from './paths';
import { text } from './text';

export default function PackageList(): ReactElement {
  return (
    <Page
      title={packages.list.title}
      actions={<AddButton operation={packages.create} to={packagePaths.add} label={text.add} />}
    >
      <DisabledNotice operations={[packages.create]} />
      <DataTable
        operation={packages.list}
        filters={
          <>
            <SearchFilter label={text.search} />
            <SelectFilter name="type" label={labelsOf(packages.list).type} options={packageTypes} />
          </>
        }
        cells={{ name: ({ id, name }) => <RowLink to={recordLink(packagePaths.detail, id)}>{name}</RowLink> }}
      />
    </Page>
  );
}
