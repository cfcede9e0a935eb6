import { randomUUID } from 'node:crypto';
import type { UploadedFile } from '@talad/upstream';
import { OWN_ORIGIN } from '../core/api';
import type { Feature } from '../core/feature';
import { Random } from '../core/random';
import type { Queryable } from '../core/table';

const CACHING = 'public, max-age=31536000, immutable';

export async function storeImage(db: Queryable, { bytes, type }: UploadedFile): Promise<string> {
  const id = randomUUID();
  await db.query('INSERT INTO sandbox.image VALUES ($1, $2, $3)', [id, type, Buffer.from(bytes)]);
  return `${OWN_ORIGIN}/images/${id}`;
}

/** A picture that is drawn from its name when asked for, so that seeding stores none. */
export function madeUpImage(name: string): string {
  return `${OWN_ORIGIN}/images/made-up/${name}.png`;
}

const shapes = [
  '<circle cx="64" cy="64" r="34"/>',
  '<path d="M64 26 102 96H26z"/>',
  '<path d="M64 22 106 64 64 106 22 64z"/>',
  '<path d="M30 98C30 50 50 30 98 30 98 78 78 98 30 98z"/>',
  '<path d="M64 22C84 50 94 62 94 76a30 30 0 0 1-60 0C34 62 44 50 64 22z"/>',
  '<path d="m64 22 12 28 30 3-23 20 7 30-26-16-26 16 7-30-23-20 30-3z"/>',
  '<path d="M24 58h80a40 40 0 0 1-80 0z"/><circle cx="64" cy="38" r="12"/>',
];

async function draw(name: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const random = new Random(name);
  const hue = random.between(0, 359);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">
    <rect width="128" height="128" fill="hsl(${hue},60%,92%)"/>
    <g fill="hsl(${hue},55%,42%)">${random.pick(shapes)}</g></svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

/** The image host. */
export const images: Feature = {
  name: 'images',
  schema: 'CREATE TABLE sandbox.image (id text PRIMARY KEY, type text NOT NULL, bytes bytea NOT NULL)',

  serve({ http, db }) {
    http.get<{ Params: { name: string } }>('/images/made-up/:name', async ({ params }, reply) =>
      reply
        .type('image/png')
        .header('cache-control', CACHING)
        .send(await draw(params.name)),
    );
    http.get<{ Params: { id: string } }>('/images/:id', async ({ params }, reply) => {
      const { rows } = await db.query<UploadedFile>('SELECT * FROM sandbox.image WHERE id = $1', [params.id]);
      if (!rows[0]) return reply.code(404).send();
      return reply.type(rows[0].type).header('cache-control', CACHING).send(rows[0].bytes);
    });
  },
};
