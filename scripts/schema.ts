// `check` fails if the migrations and prisma/schema disagree; `migrate <name>` writes the migration that closes the gap.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { startEmbeddedDatabase } from '@talad/embedded-db';
import pg from 'pg';
import { migrate } from '../apps/server/src/core/database/migrate';

declare const WebAssembly: {
  instantiate(
    bytes: Buffer,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

const { CHAR, TEXT } = pg.types.builtins;

/** adapter-pg cannot read the "char" columns of Postgres's catalog, so they are relabelled on the way through. */
class CatalogAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const pool = adapter.underlyingDriver();
    const [query, queryRaw] = [pool.query.bind(pool), adapter.queryRaw.bind(adapter)];
    let chars: number[] = [];
    pool.query = (async (config: pg.QueryConfig, values: unknown[]) => {
      const result = await query(config, values);
      chars = result.fields.flatMap((field, index) => (field.dataTypeID === CHAR ? index : []));
      for (const field of result.fields) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
      return result;
    }) as typeof pool.query;
    adapter.queryRaw = async (sql) => {
      const result = await queryRaw(sql);
      for (const index of chars) result.columnTypes[index] = ColumnTypeEnum.Character;
      return result;
    };
    return adapter;
  }
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const glue = await import('@prisma/schema-engine-wasm/schema_engine_bg' as string);
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const bytes = readFileSync(
    new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')),
  );
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return glue.SchemaEngine;
}

/** The SQL that would take a freshly migrated database to the schema, or null if they agree. */
async function missingSql(url: string): Promise<string | null> {
  const db = new pg.Client(url);
  await db.connect();
  await migrate(db, 'prisma/migrations');
  await db.end();

  const files = readdirSync('prisma/schema').map((path) => ({
    path,
    content: readFileSync(join('prisma/schema', path), 'utf8'),
  }));
  const adapter = bindMigrationAwareSqlAdapterFactory(new CatalogAdapter({ connectionString: url, max: 1 }));
  const engine = await (
    await loadEngine()
  ).new({ datamodels: files.map(({ path, content }) => [path, content]) }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

const [command, name = ''] = process.argv.slice(2);
if (command === 'migrate' && !/^\w+$/.test(name))
  throw new Error('Name the migration: npm run schema:migrate -- add_coupons');
const scratch = mkdtempSync(join(tmpdir(), 'talad-schema-'));
const database = await startEmbeddedDatabase(join(scratch, 'database'));
const sql = await missingSql(database.url).finally(() => rmSync(scratch, { recursive: true }));

if (sql === null) {
  console.log('The migrations match the schema.');
} else if (command === 'migrate') {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, `${sql.trim()}\n`);
  console.log(`Wrote ${folder}. Read it before you commit it.`);
} else {
  console.error(
    `The schema has drifted from the migrations. Run \`npm run schema:migrate -- <name>\` for:\n\n${sql}`,
  );
}
process.exit(sql !== null && command !== 'migrate' ? 1 : 0);
