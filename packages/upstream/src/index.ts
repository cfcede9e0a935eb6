export * from './core/call';
export * from './core/client';
export * from './core/paging';
export * from './core/settings';
export * from './auth';
export * from './brands';
export * from './suppliers';
