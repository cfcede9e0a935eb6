export const geographyCalls = {};
