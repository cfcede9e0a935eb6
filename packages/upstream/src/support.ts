export const supportCalls = {};
