import { IMAGE_LIMITS, Problem } from '@talad/contract';
import type { Sharp } from 'sharp';

// JPEG, PNG and WebP. Checked first, so that no other decoder, such as SVG's, ever sees the bytes.
const SIGNATURES = /^(ffd8ff|89504e47|52494646.{8}57454250)/;

/** Opens an image that came from outside, the right way up. */
export async function decode(bytes: Buffer): Promise<Sharp> {
  if (!SIGNATURES.test(bytes.toString('hex', 0, 12))) throw new Problem('not-an-image');
  const { default: sharp } = await import('sharp');
  return sharp(bytes, { limitInputPixels: IMAGE_LIMITS.megapixels * 1e6, failOn: 'error' }).autoOrient();
}
