export const advertCalls = {};
