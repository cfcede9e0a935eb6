import { once } from 'node:events';
import { createServer } from 'node:http';
import { inflateSync } from 'node:zlib';
import { products } from '@talad/contract';
import { productCalls as product } from '@talad/upstream';
import { Thumbnails } from '../src/core/images/thumbnails';
import { newProduct } from './support/catalogue';
import { picture } from './support/images';
import { type Client, faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true });
let staff: Client;
beforeAll(async () => {
  staff = await talad.signIn('catalogue');
});

const imageUrl = (name) => `${talad.sandbox.url}/images/made-up/${name}.png`;

describe('the PDF catalogue', () => {
  const make = async (filters) =>
    staff.finished((await staff.ok(products.pdf, { language: 'th', filters })).id);

  async function serve(answer) {
    const server = createServer((request, response) => answer(response, (server.asked = request.url)));
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return Object.assign(server, { origin: `http://127.0.0.1:${server.address().port}` });
  }

  test('holds the filtered list, with its pictures', async () => {
    const { items } = await staff.ok(products.list, { subCategoryId: '9' });
    const job = await make({ categoryId: '3', subCategoryId: '9' });
    expect(job).toMatchObject({ state: 'done', done: 20 });
    const pdf = (await staff.download(job.fileId)).toString('latin1');
    expect(pdf.match(/\/DCTDecode/g)).toHaveLength(items.filter((item) => item.imageUrl).length);
    expect([
      pdf.match(/\/Type \/Page\n/g).length,
      /\/BaseFont \/\w+\+Sarabun/.test(pdf),
      pdf.trimEnd().endsWith('%%EOF'),
    ]).toEqual([2, true, true]);
  });

  test('holds a picture once, however many products show it', async () => {
    for (const [size, name] of ['one', 'one', 'two'].entries())
      await staff.ok(
        products.create,
        newProduct({ name: `Shared picture ${size}`, imageUrl: imageUrl(name) }),
      );
    const pdf = (await staff.download((await make({ q: 'Shared picture' })).fileId)).toString('latin1');
    expect(pdf.match(/\/DCTDecode/g)).toHaveLength(2);
  });

  test('holds a Thai-only name with stacked marks, found by part of it, as text that can be copied', async () => {
    await staff.ok(products.create, newProduct({ name: 'ซีอิ๊วที่ปี่น้ำ' }));
    const pdf = (await staff.download((await make({ q: 'ที่ปี่น' })).fileId)).toString('latin1');
    const streams = [...pdf.matchAll(/FlateDecode\n>>\nstream\n([^]*?)\nendstream/g)].map(([, packed]) =>
      inflateSync(Buffer.from(packed, 'latin1')),
    );
    expect(Buffer.concat(streams).includes(Buffer.from('ซีอิ๊วที่ปี่น้ำ', 'utf16le').swap16())).toBe(true);
  });

  test('fetches no image from a host that is not configured, even by a redirect', async () => {
    const png = await picture().png().toBuffer();
    const other = await serve((response) => response.end(png));
    const { id, name } = await staff.ok(products.create, newProduct({ imageUrl: imageUrl('old') }));
    await talad.sql(
      `UPDATE sandbox.product_image SET "ImgUrl" = $1 WHERE "ProductDetailId" = (SELECT "ProductDetailId" FROM sandbox.product WHERE "ProductId" = $2)`,
      [`${other.origin}/a.png`, id],
    );
    expect(await make({ q: name })).toMatchObject({ state: 'done', done: 1 });

    const answers = {
      '/moved': (response) => response.writeHead(302, { location: `${other.origin}/b.png` }).end(),
      '/drawing': (response) =>
        response.end('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      '/photo': (response) => response.end(png),
    };
    const host = await serve((response, path) => answers[path](response));
    const thumbnails = new Thumbnails([host.origin], new AbortController().signal);
    expect(await Promise.all(Object.keys(answers).map((path) => thumbnails.of(host.origin + path)))).toEqual([
      undefined,
      undefined,
      expect.any(Buffer),
    ]);
    expect(other.asked).toBeUndefined();
    for (const server of [other, host]) server.close().closeAllConnections();
  });

  test('is refused past its limit, from the first page', async () => {
    talad.upstream.always(product.list, faults.answer({ Data: { Total: 10_001, Data: [] } }));
    expect((await make({})).failure).toMatchObject({ code: 'catalogue-too-long', values: { count: 10_001 } });
  });
});
