import { Problem } from '@talad/contract';
import { Compass, TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link, useRouteError } from 'react-router-dom';
import { explain } from '../api/client';
import { Notice } from '../page/states';
import { Title } from '../page/title';
import { useText } from '../text';
import { Button } from '../ui/button';
import { words } from '../words';
import { text } from './text';

export function NotFoundPage(): ReactElement {
  const t = useText();
  return (
    <Notice
      icon={Compass}
      title={
        <h1 className="text-lg font-semibold">
          <Title title={text.notFoundTitle} />
        </h1>
      }
    >
      <title>{text.notFoundTitle.en}</title>
      <p>{t(text.notFound)}</p>
      <Button asChild className="mt-2">
        <Link to="/">{t(words.home)}</Link>
      </Button>
    </Notice>
  );
}

export function RouteErrorPage(): ReactNode {
  const t = useText();
  const error = useRouteError();
  // Reloaded from here, because only now does the address bar show the page that was wanted.
  const reloading = error instanceof Error && 'reload' in error;
  useEffect(() => {
    if (reloading) location.reload();
  }, [reloading]);
  return (
    !reloading && (
      <Notice
        icon={TriangleAlert}
        title={
          <h1 className="text-lg font-semibold">
            <Title title={text.errorTitle} />
          </h1>
        }
      >
        <title>{t(text.errorTitle)}</title>
        {error instanceof Problem && <p>{explain(error.failure)}</p>}
        <div className="mt-2 flex gap-2 text-foreground">
          <Button onClick={() => location.reload()}>{t(text.reload)}</Button>
          <Button asChild variant="outline">
            <a href="/">{t(words.home)}</a>
          </Button>
        </div>
      </Notice>
    )
  );
}
