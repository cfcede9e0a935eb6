import { errors, hasJsonBody, type Operation, operations, pathFields } from '@talad/contract';
import * as z from 'zod';

const file = { 'application/octet-stream': {} };

const problem = {
  type: 'object',
  required: ['type', 'title', 'status', 'code', 'requestId'],
  properties: {
    type: { type: 'string' },
    title: { type: 'string' },
    titleTh: { type: 'string' },
    status: { type: 'integer' },
    code: { enum: Object.keys(errors) },
    requestId: { type: 'string' },
    detail: { type: 'string' },
    service: { type: 'string' },
    fields: { type: 'array' },
    conflicts: { type: 'array' },
  },
};

export function describeApi(): Record<string, unknown> {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [id, operation] of operations) {
    const path = `/api${operation.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(id, operation) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Talad', version: '1' },
    paths,
    components: {
      responses: {
        problem: { description: 'An error', content: { 'application/problem+json': { schema: problem } } },
      },
    },
  };
}

function describe(operationId: string, operation: Operation): object {
  const { permission, audit } = operation;
  const { properties = {}, required = [] } = schemaOf(operation.input, 'input');
  const inPath = pathFields(operation);
  const inBody = hasJsonBody(operation)
    ? Object.keys(properties).filter((name) => !inPath.includes(name))
    : [];
  const body = {
    type: 'object',
    properties: Object.fromEntries(inBody.map((name) => [name, properties[name]])),
    required: required.filter((name) => inBody.includes(name)),
  };
  return {
    operationId,
    tags: [operationId.split('.')[0]],
    // The steps of signing in come before anyone is signed in.
    'x-permission': permission === 'signing-in' ? 'public' : permission,
    'x-audit': audit?.action,
    parameters: Object.entries(properties)
      .filter(([name]) => !inBody.includes(name))
      .map(([name, schema]) => ({
        name,
        in: inPath.includes(name) ? 'path' : 'query',
        required: required.includes(name),
        schema,
      })),
    ...(operation.uploadLimit && { requestBody: { required: true, content: file } }),
    ...(inBody.length > 0 && {
      requestBody: { required: true, content: { 'application/json': { schema: body } } },
    }),
    responses: { ...successOf(operation), default: { $ref: '#/components/responses/problem' } },
  };
}

function successOf({ download, reply }: Operation): object {
  if (download) return { 200: { description: 'The file', content: file } };
  if (reply instanceof z.ZodVoid) return { 204: { description: 'Done' } };
  return {
    200: { description: 'Done', content: { 'application/json': { schema: schemaOf(reply, 'output') } } },
  };
}

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  return { ...z.toJSONSchema(schema, { io, unrepresentable: 'any' }), $schema: undefined };
}
