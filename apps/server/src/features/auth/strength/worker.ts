// The thread that scores passwords. Unpacking its word lists takes most of a second, which no request should wait for.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

export interface Candidate {
  password: string;
  /** What a guesser would try first for this person. */
  words: string[];
}

const port = parentPort as MessagePort;
// The limits keep one check from holding up the next.
const estimator = new ZxcvbnFactory({
  dictionary,
  graphs: adjacencyGraphs,
  maxLength: 64,
  l33tMaxSubstitutions: 10,
});

port.on('message', ({ password, words }: Candidate) =>
  port.postMessage(estimator.check(password, words).score),
);
