export const couponCalls = {};
