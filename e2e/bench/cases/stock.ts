import { imports, products, stock } from '@talad/contract';
import type { Client } from '../../../apps/server/test/support/client';
import { previewAssignment, runBatch, someProducts } from '../../../apps/server/test/support/trade';
import type { Bench } from '../bench';

export async function measure(bench: Bench) {
  const { talad } = bench;
  const client = await talad.client('catalogue');
  const catalogue = (await client.ok(products.list)).total;

  // Rows are taken in turn, each from the price that it was last given, so that every write is a real change.
  const { rows } = await talad.db
    .query(`SELECT "SupplierProductDetailId"::text AS id, "SupplierId"::text AS "supplierId",
    "ProductName" AS name, "UnitPrice"::numeric(12, 2)::text AS price FROM sandbox.stock_row ORDER BY random() LIMIT 50000`);
  let turn = 0;
  await bench.load('audited-write', client, stock.save, () => {
    const row = rows[turn++ % rows.length];
    const from = { unitPrice: row.price };
    row.price = (Number(row.price) + 1).toFixed(2);
    return {
      supplierId: row.supplierId,
      edits: [{ id: row.id, name: row.name, from, to: { unitPrice: row.price } }],
    };
  });
  // A row that fails is answered with 200 too.
  const failed = await talad.db.query(
    `SELECT facts FROM "AuditEntry" WHERE outcome IN ('refused', 'unknown') AND action = $1`,
    [stock.save.audit.action],
  );
  if (failed.rowCount)
    throw new Error(`audited-write: ${failed.rowCount} failed, ${JSON.stringify(failed.rows[0])}`);
  await bench.load('stock-list', client, stock.list, () => ({ supplierId: bench.random(140) }));

  // From the choice of products to the end of the job, preview included.
  const chosen = someProducts(Math.min(10_000, catalogue));
  const supplierIds = Array.from({ length: 10_000 / chosen.length }, (_, index) => 10 + index);
  await bench.time(
    'bulk-10k',
    async () => {
      const counts = await runBatch(client, await previewAssignment(client, supplierIds, chosen));
      if (counts.done !== 10_000) throw new Error(`bulk-10k: ${JSON.stringify(counts)}`);
    },
    { before: () => talad.db.query('DELETE FROM sandbox.stock WHERE "SupplierId" = ANY($1)', [supplierIds]) },
  );

  await bench.time('import-preview-100k', (file) => preview(client, file), {
    doneBy: 'server',
    before: () => stockSheet(bench, client),
  });
}

const preview = (client: Client, file: Buffer) =>
  client.ok(imports.previewStock, { supplierId: '20', rows: 'none' }, { file });

/** A stock file of 100,000 rows. */
export async function stockSheet({ talad }: Bench, client: Client) {
  // The first preview waits for the product index, which is not what is measured.
  await preview(client, Buffer.from('id,quantity\n1,1'));
  const { rows } = await talad.db.query(
    `SELECT concat_ws(',', "Barcode", '"' || "ProductName" || '"', n % 500, n % 900 || '.25') AS line
     FROM generate_series(0, 99999) n JOIN sandbox.product ON "ProductId" = 1 + n % (SELECT count(*) FROM sandbox.product)`,
  );
  return Buffer.from(['barcode,name,quantity,unit price', ...rows.map(({ line }) => line)].join('\r\n'));
}
