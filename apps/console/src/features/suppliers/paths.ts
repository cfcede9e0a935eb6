export const supplierPaths = { list: '/wholesale/seller', detail: '/wholesale/ws-detail' };
