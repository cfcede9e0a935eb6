import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useMe } from '../session';

export function FirstPage(): ReactElement {
  const [first] = useMe().menu;
  return <Navigate replace to={first?.children[0]?.link ?? first?.link ?? '/files'} />;
}
