/** A browser has `randomUUID` only over https. */
export function randomKey(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).reduce((key, part) => key + part.toString(36), "");
}
