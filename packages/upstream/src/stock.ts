export const stockCalls = {};
