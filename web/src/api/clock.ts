// Deadlines are in the server's time, and a phone's clock may be wrong.

import { socket } from "./socket";

const JUMP_MS = 2000;

let lead: number | undefined;
let apart = Date.now() - performance.now();
let wasHidden = document.hidden;
document.addEventListener("visibilitychange", () => (wasHidden = true));

/** Takes in a time that the server gave as its present. */
export function noteServerTime(now: string): void {
  apart = Date.now() - performance.now();
  lead = Date.parse(now) - Date.now();
}

/** Until the server has said, this is the time that it is `guessed` to be, or else the device's. */
export function serverNow(guessed?: string): number {
  if (lead === undefined) return guessed ? Date.parse(guessed) : Date.now();
  // The device's clock parts from the steady one when it is set, or when the device sleeps, which a page in view does not.
  const jump = Date.now() - performance.now() - apart;
  if (Math.abs(jump) > JUMP_MS) {
    if (!wasHidden) lead -= jump;
    // On a new socket each subscription gives the time again.
    socket.terminate();
  }
  [apart, wasHidden] = [apart + jump, document.hidden];
  return Date.now() + lead;
}
