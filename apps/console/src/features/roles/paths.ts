export const rolePaths = { matrix: '/role', add: '/role/add', edit: '/role/edit' };
