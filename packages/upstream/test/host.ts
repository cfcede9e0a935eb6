import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { UpstreamClient, upstreamSettings } from '../src';

export const trace = { requestId: 'request-1' };
export const envelope = (Data) => ({ ResponseCode: '200', Message: 'Success', Data });

/** A bare HTTP server that records what arrives. It shares nothing with the sandbox or its schemas. */
export function useHost() {
  const clients = [];
  const host = {
    seen: [],
    answer: (_request, _response): unknown => envelope(null),
    client({ credentials = { token: 'the-token' }, ...settings } = {}) {
      const url = `http://127.0.0.1:${server.address().port}`;
      const config = {
        mainUrl: `${url}/main`,
        backOfficeUrl: `${url}/back-office/`,
        credentials,
        settings: upstreamSettings.parse({ enabledCalls: 'all', ...settings }),
        apiKey: 'the-key',
      };
      clients.push(new UpstreamClient(config));
      return clients.at(-1);
    },
    /** Sends one call that gets this reply. Gives the request as text, with its body, and what the client made of the reply. */
    async exchange(call, input, reply: unknown = envelope(null)) {
      host.answer = () => reply;
      const result = await host.client().send(call, input, trace);
      return { ...host.seen.at(-1), result };
    },
  };
  async function receive(request, response) {
    const text = (await buffer(request)).toString();
    const json = request.headers['content-type'] === 'application/json';
    const seen = {
      line: `${request.method} ${request.url}`,
      headers: request.headers,
      body: json ? JSON.parse(text) : text,
    };
    host.seen.push(seen);
    const answer = await host.answer(seen, response);
    if (answer !== undefined) response.end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  }
  const server = createServer((request, response) => void receive(request, response));
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterEach(async () => {
    host.seen = [];
    await Promise.all(clients.splice(0).map((client) => client.close()));
  });
  afterAll(() => server.close().closeAllConnections());
  return host;
}
