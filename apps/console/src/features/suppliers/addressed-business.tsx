import type { BusinessKind, Operation } from '@talad/contract';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { NoAccess } from '@/kit/page/states';
import { useCan } from '@/kit/session';
import { Card } from '@/kit/ui/card';
import { BusinessPicker } from './business-picker';

/** For a page about the supplier or grocery in `?id=`: that id, and the picker that changes it. */
export function useAddressedBusiness(kind: BusinessKind): [string | null, ReactElement] {
  const [params, setParams] = useSearchParams();
  const id = params.get('id');
  return [
    id,
    <BusinessPicker
      key="picker"
      kind={kind}
      value={id}
      onChange={(chosen) => setParams(chosen ? { id: chosen } : {})}
      className="sm:w-80"
    />,
  ];
}

/** For a page that asks the server nothing until something is chosen, and so would not be refused at once. */
export function Permitted({
  operation: { permission },
  children,
}: {
  operation: Operation;
  children: ReactNode;
}): ReactNode {
  if (useCan()(permission)) return children;
  return (
    <Card>
      <NoAccess permission={permission} />
    </Card>
  );
}
