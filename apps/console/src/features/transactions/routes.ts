import { page } from '@/kit/route';

export const transactionRoutes = [
  page('/finance/ordertransaction', async () => ({ default: (await import('./transaction-pages')).PayIns })),
  page('/finance/transactionout', async () => ({ default: (await import('./transaction-pages')).PayOuts })),
];
