// The `talad` command in a checkout.
await import('./setup.js');
await import('../dist/node/talad.js');
