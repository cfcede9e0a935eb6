/** Assumed values, as fields of the settings file. */
export const catalogueValues = {};
