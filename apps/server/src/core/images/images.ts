import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IMAGE_LIMITS, Problem } from '@talad/contract';
import type { UploadedFile, UpstreamCall } from '@talad/upstream';
import sharp from 'sharp';
import type * as z from 'zod';
import type { Call } from '../call';
import { Config } from '../config';
import { Upstream } from '../upstream/upstream';
import { UpstreamWrites } from '../upstream/upstream-writes';

const LONGEST_SIDE = 2000;

// JPEG, PNG and WebP. Checked first, so that no other decoder, such as SVG's, ever sees an upload.
const SIGNATURES = /^(ffd8ff|89504e47|52494646.{8}57454250)/;

@Injectable()
export class Images {
  constructor(
    private readonly config: Config,
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
  ) {}

  async upload(
    call: Call,
    bytes: Buffer,
    via: UpstreamCall<UploadedFile, z.ZodType, z.ZodType<string | null>>,
  ): Promise<{ url: string }> {
    const image = await reencode(bytes);
    return this.writes.once(call, null, undefined, async () => ({
      event: { facts: { type: image.type, bytes: image.bytes.length } },
      send: async () => {
        const url = await this.upstream.send(via, image, call);
        if (!url) throw new Problem('upload-failed', { service: via.service });
        return { url };
      },
      idOf: ({ url }) => url,
    }));
  }

  /** The apps show these addresses to shoppers, so a new one must be on an image host. */
  checkAddress(field: string, url: string | null | undefined): void {
    if (url && !this.config.imageOrigins.includes(new URL(url).origin))
      throw Problem.field(field, 'foreign-image');
  }
}

/** Keeps the picture and its format, and drops everything else in the file, such as where it was taken. */
async function reencode(bytes: Buffer): Promise<UploadedFile> {
  if (!SIGNATURES.test(bytes.toString('hex', 0, 12))) throw new Problem('not-an-image');
  try {
    const { data, info } = await sharp(bytes, {
      limitInputPixels: IMAGE_LIMITS.megapixels * 1e6,
      failOn: 'error',
    })
      .autoOrient()
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .toBuffer({ resolveWithObject: true });
    return { bytes: data, type: `image/${info.format}`, name: `${randomUUID()}.${info.format}` };
  } catch (cause) {
    if (!/pixel limit/.test((cause as Error).message)) throw new Problem('not-an-image', {}, { cause });
    throw new Problem('too-many-pixels', { values: { limit: IMAGE_LIMITS.megapixels } });
  }
}
