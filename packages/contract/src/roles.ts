import type { Feature } from './core/feature';

export const roles = {};

export const roleFeature: Feature = { operations: roles };
