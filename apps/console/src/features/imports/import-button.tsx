import type { Operation } from '@talad/contract';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCan } from '@/kit/session';
import { defineText, useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';

const text = defineText('importButton', { label: ['Import a file', 'นำเข้าจากไฟล์'] });

/** Shows only to someone who may make the import's preview. */
export function ImportButton({ operation, to }: { operation: Operation; to: string }): ReactNode {
  const t = useText();
  return (
    useCan()(operation) && (
      <Button asChild variant="outline">
        <Link to={to}>
          <Upload />
          {t(text.label)}
        </Link>
      </Button>
    )
  );
}
