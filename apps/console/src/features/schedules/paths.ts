export const schedulePaths = {
  list: '/schedules',
  add: '/schedules/new',
  edit: '/schedules/edit',
  detail: '/schedules/detail',
};
