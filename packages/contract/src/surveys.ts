import type { Feature } from './core/feature';

export const surveys = {};

export const surveyFeature: Feature = { operations: surveys };
