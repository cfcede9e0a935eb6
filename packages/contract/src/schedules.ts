import type { Feature } from './core/feature';

export const schedules = {};

export const scheduleFeature: Feature = { operations: schedules };
