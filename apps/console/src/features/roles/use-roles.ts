import { roles } from '@talad/contract';
import { useApi } from '@/kit/api/queries';
import { useText } from '@/kit/text';
import type { Option } from '@/kit/ui/picker';

/** Every role, named in the current language. */
export function useRoles(): (Option & { grantable: boolean })[] {
  const t = useText();
  return useApi(roles.options, {}).data?.items.map((role) => ({ ...role, name: t(role.name) })) ?? [];
}
