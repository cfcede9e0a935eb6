import type { Feature } from './core/feature';

export const menus = {};

export const menuFeature: Feature = { operations: menus };
