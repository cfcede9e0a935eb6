import sharp from 'sharp';

export function picture(width = 40, height = 30) {
  return sharp({ create: { width, height, channels: 3, background: '#0b7a5a' } });
}
