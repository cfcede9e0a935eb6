export const transactionCalls = {};
