export const salesCalls = {};
