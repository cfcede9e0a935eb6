export const brandPaths = {
  list: '/brand',
  add: '/brand/components/AddBrand',
  edit: '/brand/components/EditBrand',
};
