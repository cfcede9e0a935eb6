import { roles } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '../api/queries';
import { SelectField } from './choice-fields';
import type { FieldProps } from './field';

/** The role, if any, that something is shared with. */
export function RoleField(field: FieldProps): ReactElement {
  const items = useApi(roles.options, {}).data?.items ?? [];
  return (
    <SelectField {...field} optional options={Object.fromEntries(items.map(({ id, name }) => [id, name]))} />
  );
}
