export const productPaths = {
  list: '/product',
  add: '/product/components/AddProduct',
  edit: '/product/components/EditProduct',
  search: '/product/components/SearchBar',
  pdf: '/product/components/ExportPDF',
};
