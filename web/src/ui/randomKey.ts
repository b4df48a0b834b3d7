/** Returns a random key of 128 bits. `crypto.randomUUID` can't be used, because browsers have it only over https. */
export function randomKey(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).reduce((key, part) => key + part.toString(36), "");
}
