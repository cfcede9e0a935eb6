export const productCalls = {};
