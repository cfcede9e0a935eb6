export const payoutPaths = {
  overview: '/finance',
  list: '/finance/payouts',
  batch: '/finance/payouts/batch',
  exceptions: '/finance/payouts?tab=exceptions',
  findings: '/finance/payouts?tab=reconciliation',
};
