import {
  type Address,
  areaFacts,
  type AreaLevel,
  areaLevels,
  type LookupItem,
  lookups,
} from '@talad/contract';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useApi, useLookup } from '../api/queries';
import { defineText, useText } from '../text';
import type { Option } from '../ui/picker';
import { AddressSearch } from './address-search';
import { PickerField } from './choice-fields';
import { TextField } from './text-field';

const text = defineText('addressFields', {
  postcode: ['Postcode', 'รหัสไปรษณีย์'],
  undivided: ['This district has no sub-districts.', 'อำเภอ/เขตนี้ไม่มีตำบล/แขวง'],
});

/** A name is a key only among its siblings, which is all that one picker lists. */
function byName(items: LookupItem[]): Option[] {
  return [...new Set(items.map((item) => item.name))].map((name) => ({ id: name, name }));
}

/**
 * Sets a form's `region`, `province`, `district`, `subDistrict` and `postcode`, as names. Staff pick level by
 * level or search for the whole address. The postcode is only suggested, since one can span districts.
 */
export function AddressFields(): ReactElement {
  const t = useText();
  const { setValue, formState } = useFormContext();
  const [region, province, district] = useWatch({ name: ['region', 'province', 'district'] });
  const [regions, provinces, allDistricts] = [
    useLookup('regions'),
    useLookup('provinces'),
    useLookup('districts'),
  ];
  const regionId = regions.find((item) => item.name === region)?.id;
  const provinceId = provinces.find((item) => item.name === province)?.id;
  const districts = allDistricts.filter((item) => item.parentId === provinceId);
  const parentId = districts.find((item) => item.name === district)?.id;
  const subDistricts = useApi(
    lookups.get,
    { name: 'sub-districts', parentId },
    { enabled: Boolean(parentId), staleTime: 60_000 },
  ).data?.items;

  const { isSubmitted } = formState;
  const set = (address: Partial<Address>): void => {
    for (const [name, value] of Object.entries(address))
      setValue(name, value, { shouldDirty: true, shouldValidate: isSubmitted });
  };
  const clearBelow = (level: AreaLevel): void =>
    set(
      Object.fromEntries(
        [...areaLevels.slice(areaLevels.indexOf(level) + 1), 'postcode'].map((name) => [name, null]),
      ),
    );
  const field = (level: AreaLevel): { name: string; label: typeof text.postcode } => ({
    name: level,
    label: areaFacts[level].noun,
  });

  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <div className="sm:col-span-2">
        <AddressSearch onPick={set} />
      </div>
      <PickerField
        {...field('region')}
        options={byName(regions)}
        onPicked={(name) => name !== region && clearBelow('region')}
      />
      <PickerField
        {...field('province')}
        options={byName(provinces.filter((item) => !regionId || item.parentId === regionId))}
        onPicked={(name) => {
          if (name !== province) clearBelow('province');
          const itsRegionId = provinces.find((item) => item.name === name)?.parentId;
          set({ region: regions.find((item) => item.id === itsRegionId)?.name ?? region });
        }}
      />
      <PickerField
        {...field('district')}
        options={byName(districts)}
        disabled={!provinceId}
        onPicked={(name) => name !== district && clearBelow('district')}
      />
      <PickerField
        {...field('subDistrict')}
        options={byName(subDistricts ?? [])}
        disabled={!subDistricts?.length}
        hint={subDistricts?.length === 0 && t(text.undivided)}
        onPicked={(name) => set({ postcode: subDistricts?.find((item) => item.name === name)?.code ?? null })}
      />
      <TextField name="postcode" label={text.postcode} inputMode="numeric" maxLength={5} />
    </div>
  );
}
