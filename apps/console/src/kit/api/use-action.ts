import {
  type Failure,
  failureOf,
  isProblem,
  type Operation,
  type RawInput,
  type Reply,
} from '@talad/contract';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { showPopup } from '../popups';
import { type Phrase, translate } from '../text';
import { explain, request } from './client';
import { askForCode } from './code-prompt';
import { isLeaving, queryClient } from './queries';

/** The popups of an action. Without one, that result is left for the caller to show. */
export interface Messages {
  success?: Phrase;
  /** A function chooses the words for every failure, an unknown outcome included. */
  failure?: Phrase | ((failure: Failure) => Phrase);
}

/** A write: sent with an idempotency key, reported in one popup, and followed by a refresh of what is on screen. */
export function useAction<Op extends Operation>(
  operation: Op,
  { success, failure, refresh = true }: Messages & { refresh?: boolean } = {},
): UseMutationResult<Reply<Op>, Error, RawInput<Op>> {
  const key = useRef<string>(undefined);
  return useMutation({
    gcTime: 0,
    async mutationFn(input) {
      const send = (): Promise<Reply<Op>> =>
        request(operation, input, { idempotencyKey: (key.current ??= crypto.randomUUID()) });
      try {
        return await send();
      } catch (error) {
        if (isProblem(error, 'code-required') && (await askForCode())) return send();
        throw error;
      }
    },
    onSettled(_, error) {
      // Without an answer, the next try is the same request. After one, it is the person's new decision.
      if (!isProblem(error, 'not-ready', 'database-down')) key.current = undefined;
      if (refresh && (!error || isProblem(error, 'outcome-unknown', 'product-incomplete', 'not-found')))
        void queryClient.invalidateQueries();
      if (!error && success) showPopup({ tone: 'success', title: translate(success) });
      if (error && failure && !isLeaving()) {
        const reason = explain(failureOf(error));
        // "Failed" would be a claim that nobody can make.
        const unknown = isProblem(error, 'outcome-unknown') && typeof failure !== 'function';
        const title = typeof failure === 'function' ? failure(failureOf(error)) : failure;
        showPopup(
          unknown
            ? { tone: 'error', title: reason }
            : { tone: 'error', title: translate(title), detail: reason },
        );
      }
    },
  });
}
