import { setNonce } from 'get-nonce';
import { config } from 'zod';

// Runs before any other module. The page's policy forbids compiling code, and styles without its nonce.
config({ jitless: true });
setNonce(document.querySelector<HTMLElement>('meta[name=style-nonce]')?.nonce ?? '');
