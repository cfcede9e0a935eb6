export const alcoholCalls = {};
