export const surveyPaths = {
  list: '/sales/storesurvey',
  add: '/sales/storesurvey/add',
  edit: '/sales/storesurvey/edit',
};
