import {
  areaFacts,
  type AreaLevel,
  both,
  type Failure,
  geography,
  levelsAbove,
  type LookupItem,
} from '@talad/contract';
import { type ReactElement, useId, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useLookup } from '@/kit/api/queries';
import { PickerField } from '@/kit/form/choice-fields';
import { TextField } from '@/kit/form/text-field';
import { PickerFilter } from '@/kit/list/picker-filter';
import { useListQuery } from '@/kit/list/use-list-query';
import type { ResourceScreens } from '@/kit/resource/pages';
import { defineText, type Phrase, useText } from '@/kit/text';
import { Picker } from '@/kit/ui/picker';

const text = defineText('geography', {
  postcode: ['Postcode', 'รหัสไปรษณีย์'],
  regionAdded: ['Success create new region', 'เพิ่มภาคสำเร็จ'],
  regionFailed: ['Failed to add region', 'เพิ่มภาคไม่สำเร็จ'],
  noResponse: ['No response received', 'ไม่ได้รับการตอบกลับ'],
});

function regionFailure({ code, detail }: Failure): Phrase {
  if (detail) return both(detail, detail);
  return code === 'upstream-down' || code === 'outcome-unknown' ? text.noResponse : text.regionFailed;
}

function within(items: LookupItem[], parentId: string | null | undefined): LookupItem[] {
  return parentId ? items.filter((item) => item.parentId === parentId) : items;
}

function AreaFilter({ level }: { level: AreaLevel }): ReactElement {
  const { values } = useListQuery();
  const parent = levelsAbove(level).at(-1);
  const options = within(useLookup(areaFacts[level].lookup), parent && values[`${parent}Id`]);
  const clears = { region: ['provinceId', 'districtId'], province: ['districtId'] }[level as string];
  return <PickerFilter name={`${level}Id`} label={areaFacts[level].noun} options={options} clears={clears} />;
}

/** District names repeat across the country, so a district is chosen within its province. */
function DistrictFilter(): ReactElement | null {
  const { provinceId, districtId } = useListQuery().values;
  return provinceId || districtId ? <AreaFilter level="district" /> : null;
}

function ParentField({ level }: { level: AreaLevel }): ReactElement {
  return (
    <PickerField name="parentId" label={areaFacts[level].noun} options={useLookup(areaFacts[level].lookup)} />
  );
}

/** The province is no part of a sub-district. It only narrows the districts. */
function DistrictFields(): ReactElement {
  const t = useText();
  const id = useId();
  const { setValue } = useFormContext();
  const districts = useLookup('districts');
  const districtId = useWatch({ name: 'parentId' });
  const [chosen, setChosen] = useState<string | null>(null);
  const provinceId = districts.find((district) => district.id === districtId)?.parentId ?? chosen;
  const label = t(areaFacts.province.noun);
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <div className="grid content-start gap-1.5">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        <Picker
          id={id}
          label={label}
          options={useLookup('provinces')}
          value={provinceId}
          onChange={(picked) => {
            setChosen(picked);
            if (picked !== provinceId) setValue('parentId', null, { shouldDirty: true });
          }}
        />
      </div>
      <PickerField
        name="parentId"
        label={areaFacts.district.noun}
        options={within(districts, provinceId)}
        disabled={!provinceId}
      />
    </div>
  );
}

const parentFrom =
  (level: AreaLevel) =>
  (filters: URLSearchParams): object => ({ parentId: filters.get(`${level}Id`) });
const regionFilter = <AreaFilter level="region" />;
const provinceFilters = (
  <>
    {regionFilter}
    <AreaFilter level="province" />
  </>
);

const particulars: Record<AreaLevel, Partial<ResourceScreens>> = {
  region: { messages: { add: { success: text.regionAdded, failure: regionFailure } } },
  province: { blank: parentFrom('region'), inputs: <ParentField level="region" />, filters: regionFilter },
  district: {
    blank: parentFrom('province'),
    inputs: <ParentField level="province" />,
    filters: provinceFilters,
  },
  subDistrict: {
    blank: (filters) => ({ ...parentFrom('district')(filters), postcode: '' }),
    inputs: (
      <>
        <DistrictFields />
        <TextField name="postcode" label={text.postcode} inputMode="numeric" className="max-w-32" />
      </>
    ),
    filters: (
      <>
        {provinceFilters}
        <DistrictFilter />
      </>
    ),
  },
};

export function areaScreens(level: AreaLevel): ResourceScreens {
  return { operations: geography[level], noun: areaFacts[level].noun, ...particulars[level] };
}
