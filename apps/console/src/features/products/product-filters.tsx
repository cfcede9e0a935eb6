import type { ReactElement } from 'react';
import { useLookup } from '@/kit/api/queries';
import { SearchFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import { useListQuery } from '@/kit/list/use-list-query';
import { text } from './text';

/** For any list that takes `q`, `categoryId` and `subCategoryId`. */
export function ProductFilters({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  const { categoryId } = useListQuery().values;
  const subCategories = useLookup('sub-categories').filter(
    (item) => !categoryId || item.parentId === categoryId,
  );
  return (
    <>
      <SearchFilter label={text.search} autoFocus={autoFocus} />
      <PickerFilter
        name="categoryId"
        label={text.category}
        options={useLookup('categories')}
        clears={['subCategoryId']}
      />
      <PickerFilter name="subCategoryId" label={text.subCategory} options={subCategories} />
    </>
  );
}
