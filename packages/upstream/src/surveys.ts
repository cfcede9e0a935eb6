export const surveyCalls = {};
