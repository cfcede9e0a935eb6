import * as z from 'zod';

export const language = z.enum(['en', 'th']);
export type Language = z.infer<typeof language>;

export const bilingual = z.object({ en: z.string(), th: z.string() });
export type Bilingual = z.infer<typeof bilingual>;

export function both(en: string, th: string): Bilingual {
  return { en, th };
}

/** Fills each {{name}} in a text. A number gets its thousands marks. */
export function fill(template: string, values: Record<string, string | number | undefined>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
    (values[name] ?? '').toLocaleString('en-US'),
  );
}
