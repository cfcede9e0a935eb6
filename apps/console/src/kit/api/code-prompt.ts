let answer: ((given: boolean) => void) | undefined;
let notify = (): void => {};

/** Opens the dialog that asks for a two-factor code, and says whether a right one was given. */
export function askForCode(): Promise<boolean> {
  return new Promise((resolve) => {
    const earlier = answer;
    answer = (given) => {
      earlier?.(given);
      answer = undefined;
      notify();
      resolve(given);
    };
    notify();
  });
}

export const codePrompt = {
  subscribe: (listener: () => void): (() => void) => {
    notify = listener;
    return () => {};
  },
  current: (): typeof answer => answer,
};
