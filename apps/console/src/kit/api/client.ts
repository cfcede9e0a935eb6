import {
  addressOf,
  BACKGROUND_HEADER,
  describeFailure,
  type Failure,
  IDEMPOTENCY_HEADER,
  type Operation,
  Problem,
  type ProblemBody,
  type RawInput,
  type Reply,
} from '@talad/contract';
import { currentLanguage } from '../text';
import { isPersonActive } from './activity';

export class ApiProblem extends Problem {
  constructor(
    failure: Failure,
    readonly requestId?: string,
  ) {
    super(failure.code, failure);
  }
}

export interface RequestOptions {
  signal?: AbortSignal;
  idempotencyKey?: string;
  file?: Blob;
}

/** Calls an operation of the contract. Throws an ApiProblem. */
export async function request<Op extends Operation>(
  operation: Op,
  input: RawInput<Op>,
  { signal, idempotencyKey, file }: RequestOptions = {},
): Promise<Reply<Op>> {
  const { url, body } = addressOf(operation, input);
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(idempotencyKey && { [IDEMPOTENCY_HEADER]: idempotencyKey }),
    ...(!isPersonActive() && { [BACKGROUND_HEADER]: '1' }),
  };
  const unreachable = (): never => {
    throw new ApiProblem({ code: 'not-ready' });
  };
  const response = await fetch(url, {
    method: operation.method,
    headers,
    body: file ?? JSON.stringify(body),
    signal,
  }).catch(unreachable);
  // A reply that is not JSON came from something between us and the server.
  const reply = response.status === 204 ? undefined : await response.json().catch(unreachable);
  if (response.ok) return reply;
  throw (reply as ProblemBody).code ? new ApiProblem(reply, reply.requestId) : unreachable();
}

/** An error in the current language, with upstream's own words after it. */
export function explain(failure: Failure): string {
  const text = describeFailure(failure, currentLanguage());
  return failure.detail ? `${text} (${failure.detail})` : text;
}
