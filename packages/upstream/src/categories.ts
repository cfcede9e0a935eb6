export const categoryCalls = {};
