import timers from 'node:timers/promises';
import { Pace } from '../src/core/pace';

/** A clock that only the test moves, and a database that holds only the mark of a rush. */
function setUp(utilization) {
  const clock = { ms: 0 };
  jest.spyOn(performance, 'now').mockImplementation(() => clock.ms);
  jest.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ utilization });
  const rests = jest.spyOn(timers, 'setTimeout').mockImplementation(async (ms) => (clock.ms += ms));
  let rush = false;
  const query = async (text) => ({ rowCount: Number((rush ||= text.startsWith('INSERT'))) });
  return { clock, rests, pace: new Pace({ pool: { query } }) };
}
afterEach(() => jest.restoreAllMocks());

test.each([
  ['many requests that keep the server at work', 200, 0.6, [140, 140]],
  ['many requests that take little of it', 200, 0.1, []],
  ['a few requests, beside other work', 10, 0.9, []],
])('after a second of %s', async (_, requests, utilization, expected) => {
  const { clock, rests, pace } = setUp(utilization);
  for (let request = 0; request < requests; request++) {
    clock.ms += 1000 / requests;
    pace.noteRequest();
  }
  const done = [];
  for await (const step of pace.steps(['a', 'b', 'c'])) {
    clock.ms += 10;
    done.push(step);
  }
  expect(done).toEqual(['a', 'b', 'c']);
  expect(rests.mock.calls.flat()).toEqual(expected);
});
