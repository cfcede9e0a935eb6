import { signedText } from '../src/core/audit/audit-row';

// Stored signatures are of this text, so it must never change.
test('the text that is signed has sorted keys at every depth, and only what Postgres can store', () => {
  const row = {
    userAgent: 'a\0b\uD800',
    recordId: 7,
    actor: 'สมมติ',
    ip: null,
    at: new Date(0),
    changes: [{ to: { b: [undefined, '\0'], a: null }, field: 'x', from: undefined }],
    facts: JSON.parse('{"toJSON": 1, "b": 1.5, "10": true, "B": "", "9": {}, "__proto__": 2}'),
  };
  expect(signedText(row)).toBe(
    '{"actor":"สมมติ","at":"1970-01-01T00:00:00.000Z","changes":[{"field":"x","to":{"a":null,"b":[null,"\uFFFD"]}}],' +
      '"facts":{"9":{},"10":true,"B":"","__proto__":2,"b":1.5,"toJSON":1},"recordId":"7","userAgent":"a\uFFFDb\uFFFD"}',
  );
});
