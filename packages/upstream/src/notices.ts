export const noticeCalls = {};
