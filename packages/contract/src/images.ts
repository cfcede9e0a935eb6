import * as z from 'zod';
import { audited } from './core/audit-action';
import { type Operation, post } from './core/operation';
import type { Permission } from './permissions';

export const IMAGE_LIMITS = {
  megabytes: 5,
  megapixels: 50,
  types: ['image/jpeg', 'image/png', 'image/webp'],
};

const uploaded = z.object({ url: z.string() });
export type ImageUpload = Operation<z.ZodObject<Record<never, never>>, typeof uploaded>;

export function imageUpload(path: string, permission: Permission): ImageUpload {
  return post(path, {
    permission,
    audit: audited('image.upload', 'upload an image', 'อัปโหลดรูปภาพ'),
    uploadLimit: IMAGE_LIMITS.megabytes * 2 ** 20,
    reply: uploaded,
  });
}
