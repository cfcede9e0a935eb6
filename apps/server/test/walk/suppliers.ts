import type { Examples } from './example';

export const examples: Examples = {
  'suppliers.get': () => ({ input: { id: '1' } }),
  'suppliers.reveal': () => ({ input: { id: '1', reason: 'payment' } }),
};
