import { type Bilingual, both } from '@talad/contract';

export interface GuideEntry {
  title: Bilingual;
  body?: Bilingual;
  under?: GuideEntry[];
}

export function heading(en: string, th: string, ...under: GuideEntry[]): GuideEntry {
  return { title: both(en, th), under };
}

/** Each language's first line is the title. */
export function article(en: string, th: string): GuideEntry {
  const [[titleEn = '', ...bodyEn], [titleTh = '', ...bodyTh]] = [en.split('\n'), th.split('\n')];
  return { title: both(titleEn, titleTh), body: both(bodyEn.join('\n'), bodyTh.join('\n')) };
}
