import { both } from '../core/bilingual';

export const title = both('Orders and finance', 'คำสั่งซื้อและการเงิน');

export const permissions = {};

export const errors = {};

export const fieldErrors = {};

export const lookups = [] as const;
