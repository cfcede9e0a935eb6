export const groceryCalls = {};
