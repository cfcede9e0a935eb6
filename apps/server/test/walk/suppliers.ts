import type { Examples } from './example';

const owner = { businessId: '1', id: '1' };

export const examples: Examples = {
  ...Object.fromEntries(
    ['suppliers', 'groceries'].flatMap((feature) => [
      [`${feature}.get`, () => ({ input: { id: '1' } })],
      [`${feature}.reveal`, () => ({ input: { id: '1', reason: 'payment' } })],
      [`${feature}.users`, () => ({ input: { businessId: '1' } })],
      [`${feature}.revealUser`, () => ({ input: { ...owner, reason: 'payment' } })],
    ]),
  ),
  'groceries.resetPassword': () => ({ input: owner }),
};
