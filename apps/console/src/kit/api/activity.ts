const ACTIVE_MS = 5000;
let lastInput = Date.now();

for (const event of ['keydown', 'pointerdown', 'wheel', 'popstate']) {
  addEventListener(event, () => (lastInput = Date.now()), { capture: true, passive: true });
}

/** Requests made while nobody is at the keyboard, such as polls, must not keep the session alive. */
export function isPersonActive(): boolean {
  return Date.now() - lastInput < ACTIVE_MS;
}
