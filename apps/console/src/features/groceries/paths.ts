export const groceryPaths = {
  list: '/grocery/grocerys',
  detail: '/grocery/gc-detail',
  password: '/grocery/gc-password',
};
