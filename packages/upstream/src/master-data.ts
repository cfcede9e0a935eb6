export const masterDataCalls = {};
