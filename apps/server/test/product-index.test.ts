import { products } from '@talad/contract';
import { productAttributeCalls as attribute, productCalls as product } from '@talad/upstream';
import { ProductIndex } from '../src/features/products/product-index';
import { newProduct } from './support/catalogue';
import { type Client, faults, useTalad } from './support/talad';

const talad = useTalad({ upstream: { largestPage: 200 } });
let staff: Client;
beforeAll(async () => {
  staff = await talad.signIn('catalogue');
});

describe('the index', () => {
  const index = () => talad.app.get(ProductIndex);
  const namesWith = async (barcode) =>
    (await staff.ok(products.list, { barcode })).items.map((item) => item.name);
  const pass = async () => {
    await talad.sql('UPDATE "IndexPass" SET "asOf" = NULL');
    await index().complete();
  };

  test('loads itself for the first question, and finds by barcode, id and folded name', async () => {
    const [first, second, third] = (await staff.ok(products.list, { subCategoryId: '7' })).items;
    expect(await namesWith(first.barcode)).toEqual([first.name]);
    expect((await staff.ok(products.indexStatus)).asOf).toEqual(expect.any(String));
    expect(await index().find({ ids: [second.id], names: [` ${third.name.toUpperCase()}`] })).toEqual(
      expect.arrayContaining([second, third]),
    );
  });

  test('follows our own writes at once, even against a pass that read the old rows', async () => {
    const [kept, doomed] = [
      await staff.ok(products.create, newProduct({ barcode: 'A-1' })),
      await staff.ok(products.create, newProduct({ barcode: 'B-1' })),
    ];
    expect(await namesWith('A-1')).toEqual([kept.name]);
    let added;
    talad.upstream.once(product.list, async (_, apply) => {
      const stale = await apply();
      await staff.ok(products.update, { id: kept.id, from: { barcode: 'A-1' }, to: { barcode: 'A-2' } });
      await staff.ok(products.delete, { id: doomed.id });
      added = await staff.ok(products.create, newProduct({ barcode: 'C-1' }));
      return stale;
    });
    await pass();
    expect(await Promise.all(['A-1', 'A-2', 'B-1', 'C-1'].map(namesWith))).toEqual([
      [],
      [kept.name],
      [],
      [added.name],
    ]);
  });

  test('forgets a deleted product even if its chain then breaks', async () => {
    const { id } = await staff.ok(products.create, newProduct({ barcode: 'F-1' }));
    talad.upstream.once(attribute.delete, faults.refuse('No'));
    const { values } = await staff.fails(products.delete, { id });
    expect(await namesWith('F-1')).toEqual([]);
    await staff.ok(products.resume, { id: values.chain });
  });

  test('notices changes made elsewhere, but removes nothing after a pass that failed', async () => {
    const { id, name } = await staff.ok(products.create, newProduct({ barcode: 'D-1' }));
    await staff.ok(products.create, newProduct({ barcode: 'E-1' }));
    await talad.sql(`UPDATE sandbox.product SET "Barcode" = 'D-2' WHERE "ProductId" = $1`, [id]);
    await talad.sql(`DELETE FROM sandbox.product WHERE "Barcode" = 'E-1'`);
    talad.upstream.always(product.list, (request, apply) =>
      request.query.page === '1' ? apply() : faults.down(),
    );
    await expect(pass()).rejects.toMatchObject({ code: 'upstream-down' });
    expect([await index().status(), (await index().find({ barcodes: ['E-1'] })).length]).toMatchObject([
      { asOf: null, running: false, done: 200, failure: { code: 'upstream-down' } },
      1,
    ]);
    talad.upstream.reset();
    await pass();
    expect(await Promise.all(['D-1', 'D-2', 'E-1'].map(namesWith))).toEqual([[], [name], []]);
  });
});
