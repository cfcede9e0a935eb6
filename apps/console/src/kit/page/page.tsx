import type { Bilingual } from '@talad/contract';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { lastAddressOf } from '../list/use-list-query';
import { useText } from '../text';
import { Button } from '../ui/button';
import { words } from '../words';
import { Title } from './title';

interface PageProps {
  title: Bilingual;
  /** The list to return to, as it was left. */
  back?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, back, actions, children }: PageProps): ReactElement {
  const t = useText();
  return (
    <div className="flex h-full flex-col gap-3 overflow-y-auto p-3 sm:px-5 sm:py-4">
      <title>{`${t(title)} · Talad`}</title>
      <div className="flex flex-wrap items-center gap-3">
        {back && (
          <Button asChild variant="outline" size="icon">
            <Link to={lastAddressOf(back)} aria-label={t(words.back)}>
              <ArrowLeft />
            </Link>
          </Button>
        )}
        <h1 className="mr-auto text-lg/6 font-semibold tracking-tight">
          <Title title={title} />
        </h1>
        {actions}
      </div>
      {children}
    </div>
  );
}
