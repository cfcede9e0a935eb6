import { barcodeCheckDigit, chainFailureOf, IDEMPOTENCY_HEADER, products } from '@talad/contract';
import {
  productAttributeCalls as attribute,
  productCalls as product,
  productImageCalls as image,
} from '@talad/upstream';
import { StaffDirectory } from '../src/core/access/staff-directory';
import { Call } from '../src/core/call';
import { ProductWrites } from '../src/features/products/product-writes';
import { newProduct } from './support/catalogue';
import { type Client, faults, useTalad } from './support/talad';

const talad = useTalad({ upstream: { largestPage: 200 } });
let staff: Client;
beforeAll(async () => {
  staff = await talad.signIn('catalogue');
});

const imageUrl = (name) => `${talad.sandbox.url}/images/made-up/${name}.png`;
const whole = (fields = {}) =>
  newProduct({ width: 4, length: 5, height: 6, measure: 1.5, imageUrl: imageUrl('old'), ...fields });
const writes = () =>
  talad.upstream.requests
    .filter(({ method, url }) => method !== 'GET' && url.startsWith('/product/'))
    .map(({ method, url }) => `${method} ${url.split('/')[4]}`);
const chainOf = async (id) => (await staff.ok(products.incomplete)).items.find((chain) => chain.id === id);

/** What the sandbox holds under a name, straight from its tables. It also checks that no part has lost its product. */
async function held(name) {
  const parts = (table, column) =>
    `ARRAY(SELECT ${column} FROM sandbox.${table} part WHERE part."ProductDetailId" = product."ProductDetailId")`;
  expect(
    await talad.sql(`(SELECT "ProductDetailId" FROM sandbox.product_attribute UNION SELECT "ProductDetailId" FROM sandbox.product_image)
      EXCEPT SELECT "ProductDetailId" FROM sandbox.product`),
  ).toEqual([]);
  return talad.sql(
    `SELECT "ProductSummary" AS summary, ${parts('product_attribute', '"SizeWidth"')} AS widths,
       ${parts('product_image', `substring("ImgUrl" from '(\\w+).png')`)} AS images FROM sandbox.product product WHERE "ProductName" = $1`,
    [name],
  );
}
const OLD = [{ summary: '', widths: [4], images: ['old'] }];
const NEW = [{ summary: 'new', widths: [40], images: ['new'] }];

/** Each gives the operation and input that start its chain. */
const chains = {
  create: async (fields) => [products.create, fields],
  update: async (fields) => {
    const { id } = await staff.ok(products.create, fields);
    const from = { summary: null, width: 4, imageUrl: imageUrl('old') };
    return [products.update, { id, from, to: { summary: 'new', width: 40, imageUrl: imageUrl('new') } }];
  },
  delete: async (fields) => [products.delete, { id: (await staff.ok(products.create, fields)).id }],
};

async function prepare(kind) {
  const fields = whole();
  const [operation, input] = await chains[kind](fields);
  talad.upstream.reset();
  return { name: fields.name, operation, input };
}

/** Loses a call's reply or the call itself, and then every read, so that nothing can settle it. */
function cutOff(call, fault) {
  talad.upstream.once(call, (request, apply) => {
    for (const read of [product.get, product.details, attribute.list, image.list, image.get])
      talad.upstream.always(read, faults.answer({}, 404));
    return fault(request, apply);
  });
}

describe.each([
  [
    'create',
    'POST',
    [],
    OLD,
    ['Failed to add product', 'Failed to add product attribute', 'Failed to add product image'],
  ],
  [
    'update',
    'PUT',
    OLD,
    NEW,
    ['Failed to put product', 'Failed to put product attribute', 'Failed to edit product image'],
  ],
  [
    'delete',
    'DELETE',
    OLD,
    [],
    ['Fail delete product & product detail', 'Fail delete attribute', 'Fail delete image'],
  ],
])('the %s chain', (kind, method, before, after, messages) => {
  const order = ['Product', 'ProductAttribute', 'ProductImage'].map((part) => `${method} ${part}`);
  const steps = [product, attribute, image].map((calls, index) => [index + 1, calls[kind], messages[index]]);

  test('goes product, attribute, image, and rides out dropped replies by reading back', async () => {
    const { name, operation, input } = await prepare(kind);
    for (const [, call] of steps) talad.upstream.once(call, faults.dropReply);
    await staff.ok(operation, input);
    expect([writes(), await held(name)]).toEqual([order, after]);
  });

  test('refused at its first step leaves nothing to finish', async () => {
    const { name, operation, input } = await prepare(kind);
    talad.upstream.once(product[kind], faults.refuse('Not today'));
    const problem = await staff.fails(operation, input);
    expect([problem.code, problem.detail, chainFailureOf(problem).en]).toEqual([
      'upstream-refused',
      'Not today',
      messages[0],
    ]);
    expect([writes(), await held(name), (await staff.ok(products.incomplete)).items]).toEqual([
      [order[0]],
      before,
      [],
    ]);
  });

  const breaks = steps
    .flatMap((step) => ['a refusal', 'a dropped reply', 'a dropped request'].map((how) => [how, ...step]))
    .filter(([how, number]) => how !== 'a refusal' || number > 1)
    .flatMap((broken) => ['resume', 'discard'].map((ending) => [ending, ...broken]));

  test.each(breaks)(
    '%s, after %s at step %i, leaves one whole product or none',
    async (ending, how, number, call, message) => {
      const { name, operation, input } = await prepare(kind);
      if (how === 'a refusal') talad.upstream.once(call, faults.refuse('Not today'));
      else cutOff(call, how === 'a dropped reply' ? faults.dropReply : faults.dropRequest);
      const problem = await staff.fails(operation, input);
      expect([problem.code, chainFailureOf(problem).en, writes()]).toEqual([
        'product-incomplete',
        message,
        order.slice(0, number),
      ]);
      expect((await talad.auditOf(problem)).map((row) => row.outcome)).toEqual(['intent', 'unknown']);
      const id = problem.values.chain;
      expect(await chainOf(id)).toMatchObject({
        kind,
        name,
        message: { en: message },
        running: false,
        cause: { code: how === 'a refusal' ? 'upstream-refused' : 'outcome-unknown' },
      });

      talad.upstream.reset();
      await staff.ok(products[ending], { id });
      // A product that has been deleted cannot be brought back.
      const undone = kind === 'delete' && !(number === 1 && how === 'a dropped request') ? [] : before;
      expect([await held(name), await chainOf(id)]).toEqual([
        ending === 'resume' ? after : undone,
        undefined,
      ]);
      const unsent = order.slice(how === 'a dropped reply' ? number : number - 1);
      expect(ending === 'resume' ? writes() : unsent).toEqual(unsent);
    },
  );
});

describe('a chain', () => {
  async function unknownCreate(fields, fault = faults.dropRequest, headers = {}) {
    cutOff(product.create, fault);
    const problem = await staff.fails(products.create, fields, { headers });
    talad.upstream.reset();
    return { id: problem.values.chain };
  }
  const addBare = (name) =>
    talad.sql(
      `INSERT INTO sandbox.product VALUES (DEFAULT, DEFAULT, $1, 1, 1, '', '', '', NULL, 'KK') RETURNING "ProductId"::text AS id`,
      [name],
    );

  test('that is unknown is not sent again by a repeat of its request', async () => {
    const [fields, headers] = [whole(), { [IDEMPOTENCY_HEADER]: 'same-form' }];
    const chain = await unknownCreate(fields, faults.dropReply, headers);
    expect((await staff.fails(products.create, fields, { headers })).values.chain).toBe(chain.id);
    expect(writes()).toEqual([]);
    await staff.ok(products.discard, chain);
  });

  test('never discards a look-alike that it did not make', async () => {
    const fields = whole();
    await addBare(fields.name);
    const chain = await unknownCreate(fields);
    await staff.ok(products.create, fields);
    await staff.ok(products.discard, chain);
    expect(await held(fields.name)).toHaveLength(2);
  });

  test('that matches two products waits for a person to remove one', async () => {
    const fields = whole();
    const chain = await unknownCreate(fields, faults.dropReply);
    const [twin] = await addBare(fields.name);
    expect((await staff.fails(products.resume, chain)).values).toMatchObject({
      cause: 'product-ambiguous',
      count: 2,
    });
    await staff.ok(products.delete, twin);
    await staff.ok(products.resume, chain);
    expect(await held(fields.name)).toEqual(OLD);
  });

  test('blocks other edits, and on discarding keeps what was changed elsewhere', async () => {
    const { name, operation, input } = await prepare('update');
    talad.upstream.once(image.update, faults.refuse('No'));
    const { values } = await staff.fails(operation, input);
    expect((await staff.fails(products.delete, { id: input.id })).code).toBe('product-unfinished');
    await talad.sql(`UPDATE sandbox.product SET "ProductSummary" = 'theirs' WHERE "ProductId" = $1`, [
      input.id,
    ]);
    expect((await staff.fails(products.resume, { id: values.chain })).values.cause).toBe('conflict');
    await staff.ok(products.discard, { id: values.chain });
    expect(await held(name)).toEqual([{ ...OLD[0], summary: 'theirs' }]);
  });

  test('is resumed once by two people at the same moment', async () => {
    const fields = whole();
    const chain = await unknownCreate(fields);
    const replies = await Promise.all([1, 2].map(() => staff.call(products.resume, chain)));
    expect([replies.filter((reply) => reply.ok).length, await held(fields.name)]).toEqual([1, OLD]);
  });

  test('stores a step before sending it, so a server that dies there leaves it to resume', async () => {
    const fields = whole();
    let row;
    talad.upstream.once(attribute.create, async (request, apply) => {
      [row] = await talad.sql(`SELECT to_json(chain) AS json FROM "ProductChain" chain WHERE name = $1`, [
        fields.name,
      ]);
      return faults.refuse('No')(request, apply);
    });
    const id = (await staff.fails(products.create, fields)).values.chain;
    // Back to the row as it stood in the middle of that call.
    await talad.sql('DELETE FROM "ProductChain" WHERE id = $1', [id]);
    await talad.sql(
      'INSERT INTO "ProductChain" SELECT * FROM json_populate_record(NULL::"ProductChain", $1)',
      [row.json],
    );
    expect((await staff.fails(products.resume, { id })).code).toBe('busy');
    await talad.sql(
      `UPDATE "ProductChain" SET "runningUntil" = now() - interval '1 s', "startedAt" = now() - interval '2 min' WHERE id = $1`,
      [id],
    );
    expect(await chainOf(id)).toMatchObject({
      running: false,
      cause: null,
      message: { en: 'Failed to add product attribute' },
    });
    await staff.at((await talad.startInstance()).origin).ok(products.resume, { id });
    expect(await held(fields.name)).toEqual(OLD);
  });
});

describe('a product', () => {
  test('keeps everything else when only its name is edited', async () => {
    const { id, name } = await staff.ok(
      products.create,
      whole({ barcode: '๐๐12 3456', summary: 'ย่อ', description: 'a\nb', brandId: '2' }),
    );
    const before = await staff.ok(products.get, { id });
    expect(before).toMatchObject({
      barcode: '00123456',
      summary: 'ย่อ',
      width: 4,
      length: 5,
      height: 6,
      measure: 1.5,
      imageUrl: imageUrl('old'),
    });
    talad.upstream.reset();
    const reply = await staff.call(products.update, { id, from: { name }, to: { name: 'ชื่อใหม่' } });
    expect([writes(), await staff.ok(products.get, { id })]).toEqual([
      ['PUT Product'],
      { ...before, name: 'ชื่อใหม่' },
    ]);
    expect((await talad.auditOf(reply))[1].changes).toEqual([{ field: 'name', from: name, to: 'ชื่อใหม่' }]);
  });

  test('merges two people’s edits of different fields, and shows both values of the same one', async () => {
    const { id } = await staff.ok(products.create, whole());
    await staff.ok(products.update, { id, from: { width: 4 }, to: { width: 7 } });
    await staff.ok(products.update, { id, from: { height: 6 }, to: { height: 8 } });
    expect(await staff.fails(products.update, { id, from: { width: 4 }, to: { width: 9 } })).toMatchObject({
      status: 409,
      conflicts: [{ field: 'width', theirs: 7, yours: 9 }],
    });
    expect(await staff.ok(products.get, { id })).toMatchObject({ width: 7, height: 8 });
  });

  test('gains and loses its image, but never its other images with it', async () => {
    const { id, name } = await staff.ok(products.create, whole({ imageUrl: null }));
    const change = (from, to) =>
      staff.call(products.update, { id, from: { imageUrl: from }, to: { imageUrl: to } });
    await change(null, imageUrl('old'));
    expect(await held(name)).toEqual(OLD);
    await talad.sql(
      `INSERT INTO sandbox.product_image SELECT 999999, "ProductDetailId", 'side.png', false FROM sandbox.product WHERE "ProductId" = $1`,
      [id],
    );
    expect((await change(imageUrl('old'), null)).body.fields).toEqual([
      { field: 'to.imageUrl', code: 'several-images' },
    ]);
    await talad.sql('DELETE FROM sandbox.product_image WHERE "ProductImageId" = 999999');
    await change(imageUrl('old'), null);
    expect(await held(name)).toEqual([{ ...OLD[0], images: [] }]);
  });

  test.each([
    [{ subCategoryId: '20' }, 'subCategoryId', 'not-in-category'],
    [{ barcode: '8.85E+12' }, 'barcode', 'not-a-barcode'],
    [{ barcode: 885 }, 'barcode', 'invalid'],
    [{ width: -1 }, 'width', 'too-small'],
    [{ imageUrl: 'https://elsewhere.example/a.png' }, 'imageUrl', 'foreign-image'],
  ])('with %j is refused before anything is sent', async (fields, field, code) => {
    expect([(await staff.fails(products.create, whole(fields))).fields, writes()]).toMatchObject([
      [{ field, code }],
      [],
    ]);
  });

  test('is made once by a job that runs twice', async () => {
    const call = new Call({ actor: await talad.app.get(StaffDirectory).active(staff.account.id) });
    const fields = products.create.input.parse(newProduct());
    const create = () => talad.app.get(ProductWrites).creatorFor(call)(fields, 'job 1');
    expect(await create()).toEqual(await create());
    expect(await held(fields.name)).toHaveLength(1);
  });

  test('is filtered by name, category and sub-category', async () => {
    const { items, total } = await staff.ok(products.list, { q: 'น้ำดื่ม', categoryId: '1', pageSize: 5 });
    expect([total, items.length, items[0].subCategory]).toEqual([20, 5, 'น้ำดื่ม']);
    expect(await staff.ok(products.list, { q: 'น้ำดื่ม', subCategoryId: '2' })).toEqual({ items: [], total: 0 });
    expect(items.filter(({ barcode }) => !barcode.endsWith(barcodeCheckDigit(barcode)))).toEqual([]);
  });

  test('has its check digit worked out for each GTIN length', () => {
    const codes = [
      '96385074',
      '036000291452',
      '4006381333931',
      '10614141000415',
      '4006381333930',
      '12345',
      'ABCDEFGH',
    ];
    expect(codes.map(barcodeCheckDigit)).toEqual(['4', '2', '1', '5', '1', undefined, undefined]);
  });
});
