// The least that any gateway could do: fetch a reply, parse it, and send it on.
import Fastify from 'fastify';
import { Pool } from 'undici';

const { origin, pathname } = new URL(process.argv[2]);
const upstream = new Pool(origin);
const http = Fastify();
http.get('/', async () => (await upstream.request({ method: 'GET', path: pathname })).body.json());
process.send(await http.listen({ host: '127.0.0.1', port: 0 }));
