import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import { editOf } from './core/edit';
import type { Feature } from './core/feature';
import { byId, instant, longText, oneOf, requiredText, text } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, patch, post, remove } from './core/operation';
import { imageUpload } from './images';

export const helpAudiences = {
  groceries: { title: both('Help for groceries', 'ช่วยเหลือร้านค้า'), link: '/help/kk', icon: 'store' },
  suppliers: {
    title: both('Help for suppliers', 'ช่วยเหลือซัพพลายเออร์'),
    link: '/help/kk-ws',
    icon: 'warehouse',
  },
  employees: { title: both('Help for employees', 'คู่มือพนักงาน'), link: '/help/kk-ep', icon: 'users' },
} as const;
export type HelpAudience = keyof typeof helpAudiences;
const audience = oneOf(helpAudiences);

/** Each level sits under the one before it. */
export const helpLevel = z.enum(['title', 'sub', 'article']);
export type HelpLevel = z.infer<typeof helpLevel>;

export function helpLevelAbove(level: HelpLevel): HelpLevel | undefined {
  return helpLevel.options[helpLevel.options.indexOf(level) - 1];
}

/** Tells the Markdown parser that HTML is ordinary text. The server and the console both read articles so. */
export const HTML_AS_TEXT = { disable: { null: ['htmlFlow', 'htmlText'] } };

const MOST_MARKS = 2000;
const DEEP_LINE = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){20}/m;

/** The parser's time grows with the square of these, to half a minute within the length limit. */
export function isTooIntricate(markdown: string): boolean {
  return DEEP_LINE.test(markdown) || markdown.split(/[*_[]/, MOST_MARKS + 2).length > MOST_MARKS + 1;
}

const state = z.enum(['draft', 'published']);
const body = longText(20_000).refine((markdown) => !isTooIntricate(markdown), 'too-intricate');

const helpFields = z.strictObject({
  parentId: z.uuid().nullable().default(null),
  titleEn: requiredText(200),
  titleTh: requiredText(200),
  // Only an article has these.
  bodyEn: body.default(''),
  bodyTh: body.default(''),
  state: state.default('draft'),
});
export type HelpFields = z.infer<typeof helpFields>;

const heading = z.object({
  id: z.string(),
  level: helpLevel,
  parentId: z.string().nullable(),
  titleEn: z.string(),
  titleTh: z.string(),
});
export type HelpHeading = z.infer<typeof heading>;

const entry = heading.extend({ audience, bodyEn: z.string(), bodyTh: z.string(), state, updatedAt: instant });
export type HelpEntry = z.infer<typeof entry>;

const placed = {
  /** Such as 2.1.3. */
  number: z.string(),
  under: z.object({ en: z.string(), th: z.string() }).nullable(),
  isFirst: z.boolean(),
  isLast: z.boolean(),
};
const row = entry.extend({ ...placed, state: state.nullable() });
export type HelpRow = z.infer<typeof row>;

const permission = 'help.write';
const headings = z.object({ items: z.array(heading) });

export const help = {
  /** The published articles that match, with the headings above them, in reading order. */
  contents: get('/help/contents', {
    permission: 'signed-in',
    input: z.object({ audience, q: text(200).optional() }),
    reply: headings,
  }),
  read: get('/help/articles/:id', { permission: 'signed-in', input: byId, reply: entry }),
  list: list('/help', {
    record: 'help',
    title: sections.help.title,
    permission,
    row,
    filters: {
      audience: audience.optional(),
      level: helpLevel.optional(),
      parentId: z.uuid().optional(),
      state: state.optional(),
    },
    columns: {
      number: column('No.', 'ลำดับ'),
      titleEn: column('In English', 'ภาษาอังกฤษ'),
      titleTh: column('In Thai', 'ภาษาไทย'),
      under: column('Under', 'อยู่ใต้', { kind: 'bilingual' }),
      state: column('State', 'สถานะ', {
        values: { draft: both('Draft', 'ฉบับร่าง'), published: both('Published', 'เผยแพร่แล้ว') },
      }),
      updatedAt: column('Changed', 'แก้ไขเมื่อ', { kind: 'instant', hidden: true }),
      bodyEn: column('English text', 'เนื้อหาภาษาอังกฤษ', { hidden: true }),
      bodyTh: column('Thai text', 'เนื้อหาภาษาไทย', { hidden: true }),
    },
  }),
  /** Every title and sub-title, for choosing where an entry goes. */
  headings: get('/help/headings', { permission, input: z.object({ audience }), reply: headings }),
  get: get('/help/:id', { permission, input: byId, reply: entry }),
  create: post('/help', {
    permission,
    audit: audited('help.create', 'add the help entry', 'เพิ่มรายการช่วยเหลือ'),
    input: helpFields.extend({ audience, level: helpLevel }),
    reply: entry,
  }),
  update: patch('/help/:id', {
    permission,
    audit: audited('help.update', 'edit the help entry', 'แก้ไขรายการช่วยเหลือ'),
    input: editOf(z.uuid(), helpFields),
    reply: entry,
  }),
  move: post('/help/:id/move', {
    permission,
    audit: audited('help.move', 'move the help entry', 'ย้ายลำดับรายการช่วยเหลือ'),
    input: byId.extend({ direction: z.enum(['up', 'down']) }),
  }),
  delete: remove('/help/:id', {
    permission,
    audit: audited('help.delete', 'delete the help entry', 'ลบรายการช่วยเหลือ'),
    input: byId,
  }),
  download: get('/help/published', {
    permission,
    audit: audited('help.download', 'download the published', 'ดาวน์โหลดบทความที่เผยแพร่ของ'),
    input: z.object({ audience }),
    download: true,
  }),
  uploadImage: imageUpload('/help/images', permission),
};

export const helpFeature: Feature = {
  operations: help,
  menu: Object.entries(helpAudiences).map(([name, page], index) => ({
    ...page,
    id: `help-${name}`,
    parent: sections.help,
    order: 10 * (index + 1),
    permission: 'signed-in',
  })),
};
