import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IMAGE_LIMITS, Problem } from '@talad/contract';
import type { UploadedFile, UpstreamCall } from '@talad/upstream';
import type * as z from 'zod';
import type { Call } from '../call';
import { Config } from '../config';
import { Upstream } from '../upstream/upstream';
import { UpstreamWrites } from '../upstream/upstream-writes';
import { decode } from './decode';

const LONGEST_SIDE = 2000;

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
  const image = await decode(bytes);
  try {
    const { data, info } = await image
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .toBuffer({ resolveWithObject: true });
    return { bytes: data, type: `image/${info.format}`, name: `${randomUUID()}.${info.format}` };
  } catch (cause) {
    if (!/pixel limit/.test((cause as Error).message)) throw new Problem('not-an-image', {}, { cause });
    throw new Problem('too-many-pixels', { values: { limit: IMAGE_LIMITS.megapixels } });
  }
}
