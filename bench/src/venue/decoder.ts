/** How many different bodies of one length are remembered. */
const BODIES_PER_LENGTH = 16;

/**
 * Wraps `decode` so that it runs once for each different body. Thousands of phones receive the same bytes, and
 * comparing bytes costs far less than decompressing and parsing them.
 */
export function decodeOnce<T>(decode: (body: Buffer) => T): (body: Buffer) => T {
  const byLength = new Map<number, { body: Buffer; decoded: T }[]>();
  return (body) => {
    const recent = byLength.get(body.length) ?? [];
    const known = recent.find((it) => it.body.equals(body));
    if (known) return known.decoded;
    const decoded = decode(body);
    byLength.set(body.length, [{ body, decoded }, ...recent].slice(0, BODIES_PER_LENGTH));
    return decoded;
  };
}
