export const staffPaths = {
  list: '/staff/employee',
  detail: '/staff/employee/detail',
  positions: '/staff/position',
};
