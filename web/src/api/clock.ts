// Deadlines are in the server's time, and a phone's clock may be wrong.

let lead = 0;

/** Takes in a time that the server gave as its present. */
export function noteServerTime(now: string): void {
  lead = Date.parse(now) - Date.now();
}

export function serverNow(): number {
  return Date.now() + lead;
}
