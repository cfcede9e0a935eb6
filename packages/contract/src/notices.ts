import type { Feature } from './core/feature';

export const notices = {};

export const noticeFeature: Feature = { operations: notices };
