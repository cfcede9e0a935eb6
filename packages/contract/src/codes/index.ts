// Each area of the business declares its own permissions, errors and look-ups. Here they become closed sets.
import * as access from './access';
import * as catalogue from './catalogue';
import * as finance from './finance';
import * as marketing from './marketing';
import * as trade from './trade';

export { preloadedLookups } from './catalogue';

export const areas = [catalogue, trade, finance, marketing, access];
export const permissions = {
  ...access.permissions,
  ...catalogue.permissions,
  ...trade.permissions,
  ...finance.permissions,
  ...marketing.permissions,
};
export const areaErrors = {
  ...access.errors,
  ...catalogue.errors,
  ...trade.errors,
  ...finance.errors,
  ...marketing.errors,
};
export const areaFieldErrors = {
  ...access.fieldErrors,
  ...catalogue.fieldErrors,
  ...trade.fieldErrors,
  ...finance.fieldErrors,
  ...marketing.fieldErrors,
};
export const lookupNames = [
  ...access.lookups,
  ...catalogue.lookups,
  ...trade.lookups,
  ...finance.lookups,
  ...marketing.lookups,
];
