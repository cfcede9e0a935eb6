/** A business refusal. Where a call has an envelope, it comes as HTTP 200 with a failing `ResponseCode`. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = '400',
  ) {
    super(message);
  }
}
