export const importPaths = { products: '/product/import', staff: '/staff/import' };
