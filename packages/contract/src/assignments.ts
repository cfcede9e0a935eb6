import type { Feature } from './core/feature';

export const assignments = {};

export const assignmentFeature: Feature = { operations: assignments };
