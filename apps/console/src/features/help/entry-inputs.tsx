import { type Column, help, type HelpAudience, type HelpLevel, helpLevelAbove } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { PickerField } from '@/kit/form/choice-fields';
import { TextField } from '@/kit/form/text-field';
import { labelsOf } from '@/kit/list/labels';
import { useCan } from '@/kit/session';
import type { Option } from '@/kit/ui/picker';
import { titleOf } from './help-page';
import { text } from './text';

export const underLabel = labelsOf(help.list).under;
export const stateColumn = help.list.columns.state as Required<Column>;

/** The headings that an entry of this level can go under. A sub-title is named with its title. */
export function useParents(audience: HelpAudience, level: HelpLevel): Option[] {
  const above = helpLevelAbove(level);
  const enabled = useCan()(help.headings) && Boolean(above);
  const headings = useApi(help.headings, { audience }, { enabled }).data?.items ?? [];
  const names = new Map(headings.map((heading) => [heading.id, titleOf(heading)]));
  return headings
    .filter((heading) => heading.level === above)
    .map(({ id, parentId }) => ({
      id,
      name: [names.get(parentId ?? ''), names.get(id)].filter(Boolean).join(' › '),
    }));
}

export function EntryInputs({ audience, level }: { audience: HelpAudience; level: HelpLevel }): ReactElement {
  const parents = useParents(audience, level);
  return (
    <>
      <TextField name="titleEn" label={text.titleEn} lang="en" />
      <TextField name="titleTh" label={text.titleTh} lang="th" />
      {level !== 'title' && <PickerField name="parentId" label={underLabel} options={parents} />}
    </>
  );
}
