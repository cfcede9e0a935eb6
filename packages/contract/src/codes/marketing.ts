import { both } from '../core/bilingual';

export const title = both('Marketing and help', 'การตลาดและความช่วยเหลือ');

export const permissions = {};

export const errors = {};

export const fieldErrors = {};

export const lookups = [] as const;
