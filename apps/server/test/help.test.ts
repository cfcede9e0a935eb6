import { help } from '@talad/contract';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { helpArticle, HOSTILE } from './support/marketing';
import { type Client, useTalad } from './support/talad';

const talad = useTalad({ worker: true });
let editor: Client;
let reader: Client;
beforeAll(async () => ([editor, reader] = await Promise.all([talad.signIn('marketing'), talad.signIn()])));

const titles = async (audience, q?) =>
  (await reader.ok(help.contents, { audience, q })).items.map(({ titleEn }) => titleEn);

test('a draft is hidden from readers, searches and the download until it is published', async () => {
  const audience = 'suppliers';
  const { id } = await helpArticle(editor, {
    audience,
    state: 'draft',
    bodyEn: 'Bottled **water**',
    bodyTh: '',
  });
  expect([await titles(audience), await titles(audience, 'water')]).toEqual([[], []]);
  expect((await reader.fails(help.read, { id })).code).toBe('not-found');
  expect(await editor.ok(help.download, { audience })).toEqual({ audience, titles: [] });

  const publish = { id, from: { state: 'draft', bodyTh: '' }, to: { state: 'published' } };
  expect((await editor.fails(help.update, publish)).fields).toEqual([
    { field: 'to.bodyTh', code: 'needed-to-publish' },
  ]);
  await editor.ok(help.update, { ...publish, to: { state: 'published', bodyTh: 'ขายน้ำดื่มและข้าว' } });
  const found = ['Ordering', 'Paying', 'By transfer'];
  const queries = ['WATER bottled', 'น้\u0E4Dาดื่ม', 'ข่าว', '%'];
  expect(await Promise.all(queries.map((q) => titles(audience, q)))).toEqual([found, found, [], []]);
  expect((await editor.ok(help.download, { audience })).titles).toMatchObject([
    {
      title: { th: 'การสั่งซื้อ' },
      subTitles: [{ articles: [{ id, markdown: { en: 'Bottled **water**', th: 'ขายน้ำดื่มและข้าว' } }] }],
    },
  ]);
});

test('HTML and formulas stay text in the export, and for an app whose Markdown allows HTML', async () => {
  const bodyEn = `${HOSTILE}\n\n<div onclick="x()">\n<!-- c -->\n</div>`;
  const { id } = await helpArticle(editor, { titleEn: HOSTILE, bodyEn });
  expect((await reader.ok(help.read, { id })).bodyEn).toBe(bodyEn);
  const { text, body } = await editor.call(help.download, { audience: 'groceries' });
  const article = body.titles.at(-1).subTitles[0].articles[0];
  expect([text.includes('<'), article.title.en]).toEqual([false, HOSTILE]);
  expect(fromMarkdown(article.markdown.en).children).toMatchObject(
    bodyEn.split('\n\n').map((value) => ({ type: 'paragraph', children: [{ type: 'text', value }] })),
  );
  const csv = (await editor.export(help.list, { format: 'csv', filters: { q: '=1+1' } })).toString();
  expect(csv.match(/.=1\+1/g)).toEqual(["'=1+1", "'=1+1"]);
});

test.each([
  ['[a](javascript:alert(1))', 'unsafe-link'],
  ['[a][b]\n\n[b]: //elsewhere.example', 'unsafe-link'],
  ['<div>\n[a](data:text/html,x)\n</div>', 'unsafe-link'],
  ['![a](https://elsewhere.example/a.png)', 'foreign-image'],
  ['![a][b]\n\n[b]: /api/me', 'foreign-image'],
  ['- '.repeat(9999), 'too-intricate'],
  ['*_'.repeat(9999), 'too-intricate'],
  [`${'*'.repeat(60)}a${'*'.repeat(60)}`, 'too-intricate'],
])('unsafe Markdown %# is refused', async (bodyTh, code) => {
  const entry = { audience: 'groceries', level: 'article', titleEn: 'A', titleTh: 'ก', bodyTh };
  expect((await editor.fails(help.create, entry)).fields).toEqual([{ field: 'bodyTh', code }]);
});

test('entries are reordered among their siblings, and keep to their level and audience', async () => {
  const first = await helpArticle(editor);
  const { parentId, audience, level } = first;
  const entry = { audience, level, parentId, titleEn: 'Second', titleTh: 'สอง' };
  const click = () => editor.ok(help.create, entry, { headers: { 'idempotency-key': 'one-click' } });
  const [second] = await Promise.all([click(), click()]);
  const order = async () =>
    (await editor.ok(help.list, { parentId })).items.map(({ id, number }) => [id, number.at(-1)]);
  for (const _ of [1, 2]) {
    await editor.ok(help.move, { id: second.id, direction: 'up' });
    expect(await order()).toEqual([
      [second.id, '1'],
      [first.id, '2'],
    ]);
  }
  for (const change of [{ audience: 'suppliers' }, { level: 'sub' }, { level: 'title' }, { parentId: null }])
    expect((await editor.fails(help.create, { ...entry, ...change })).fields).toMatchObject([
      { field: 'parentId' },
    ]);
  expect((await editor.fails(help.delete, { id: parentId })).code).toBe('help-not-empty');
});

test('of two edits to one text, the second is told of the first', async () => {
  const { id, bodyEn } = await helpArticle(editor);
  const replies = await Promise.all(
    ['A', 'B'].map((to) => editor.call(help.update, { id, from: { bodyEn }, to: { bodyEn: to } })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('the employees’ guide is there from the start, and a restart does not bring back what was deleted', async () => {
  const { items, total } = await editor.ok(help.list, {
    audience: 'employees',
    level: 'article',
    state: 'published',
  });
  await editor.ok(help.delete, { id: items[0].id });
  await talad.startInstance();
  expect((await editor.ok(help.list, { audience: 'employees', level: 'article' })).total).toBe(total - 1);
});
