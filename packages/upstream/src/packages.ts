export const packageCalls = {};
