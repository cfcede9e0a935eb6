import { brands, categories, type Category, subCategories, type SubCategory } from '@talad/contract';
import type { ReactElement } from 'react';
import { useLookup } from '@/kit/api/queries';
import { PickerField } from '@/kit/form/choice-fields';
import { ImageField } from '@/kit/form/image-field';
import { TextField } from '@/kit/form/text-field';
import { SelectFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import type { ResourceScreens } from '@/kit/resource/pages';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { ActiveSwitch } from './active-switch';
import { text } from './text';

const codeField = <TextField name="code" label={text.code} optional className="max-w-48" />;
const statusFilter = (
  <SelectFilter name="active" label={text.status} options={{ true: text.active, false: text.inactive }} />
);

export const categoryScreens: ResourceScreens = {
  operations: categories,
  noun: text.category,
  messages: {
    add: { success: text.added, failure: text.addFailed },
    edit: { success: text.edited, failure: text.editFailed },
  },
  blank: () => ({ code: null, bannerUrl: null, iconUrl: null }),
  inputs: (
    <>
      {codeField}
      <ImageField name="bannerUrl" label={text.banner} optional operation={brands.uploadImage} />
      <ImageField name="iconUrl" label={text.icon} optional operation={brands.uploadImage} />
    </>
  ),
  filters: statusFilter,
  cells: {
    bannerUrl: (row: Category) => <Thumbnail url={row.bannerUrl} className="w-16" />,
    active: (row: Category) => (
      <ActiveSwitch
        operations={categories}
        row={row}
        messages={{ success: text.switched, failure: text.switchFailed }}
      />
    ),
  },
};

function CategoryField(): ReactElement {
  return <PickerField name="categoryId" label={text.category} options={useLookup('categories')} />;
}

function CategoryFilter(): ReactElement {
  return <PickerFilter name="categoryId" label={text.category} options={useLookup('categories')} />;
}

export const subCategoryScreens: ResourceScreens = {
  operations: subCategories,
  noun: text.subCategory,
  messages: {
    add: { success: text.subAdded, failure: text.subAddFailed },
    edit: { success: text.subEdited, failure: text.subEditFailed },
  },
  blank: (filters) => ({ categoryId: filters.get('categoryId'), code: null, imageUrl: null }),
  inputs: (
    <>
      <CategoryField />
      {codeField}
      <ImageField name="imageUrl" label={text.image} optional operation={brands.uploadImage} />
    </>
  ),
  filters: (
    <>
      <CategoryFilter />
      {statusFilter}
    </>
  ),
  cells: {
    active: (row: SubCategory) => (
      <ActiveSwitch
        operations={subCategories}
        row={row}
        messages={{ success: text.subSwitched, failure: text.subSwitchFailed }}
      />
    ),
  },
};
