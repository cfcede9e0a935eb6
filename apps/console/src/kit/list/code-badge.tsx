import type { Bilingual } from '@talad/contract';
import type { ReactElement } from 'react';
import { Blank } from '../page/facts';
import { useText } from '../text';
import { Badge, type Tone } from '../ui/badge';

interface CodeBadgeProps {
  code: string | null;
  labels: Record<string, Bilingual> | undefined;
  /** Other codes are neutral. */
  tones: Record<string, Tone>;
}

/** A state in words and colour. A code with no words shows as it is. */
export function CodeBadge({ code, labels, tones }: CodeBadgeProps): ReactElement {
  const t = useText();
  if (code === null) return <Blank />;
  return <Badge tone={tones[code]}>{labels?.[code] ? t(labels[code]) : code}</Badge>;
}
