export const packagePaths = {
  list: '/productfeature',
  add: '/productfeature/components/AddPackage',
  detail: '/productfeature/detail',
};
