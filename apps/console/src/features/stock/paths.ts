export const stockPaths = {
  list: '/wholesale/stock',
  edit: '/wholesale/ws-editproduct',
  assign: '/wholesale/ws-addproduct',
  import: '/wholesale/import',
};
