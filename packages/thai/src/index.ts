export * from './banks';
export * from './dates';
export * from './ids';
export * from './money';
export * from './text';
