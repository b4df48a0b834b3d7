// Estimates the server's time. Deadlines are in the server's time, and a phone's clock may be wrong.

import { socket } from "./socket";

const JUMP_MS = 2000;

let lead: number | undefined;
let apart = Date.now() - performance.now();
let wasHidden = document.hidden;
document.addEventListener("visibilitychange", () => (wasHidden = true));

/** Records how far the server's clock is from this device's, given a time that the server has just reported. */
export function noteServerTime(now: string): void {
  apart = Date.now() - performance.now();
  lead = Date.parse(now) - Date.now();
}

/**
 * Returns the server's time in milliseconds. Until the server has reported its time, this returns `fallback` if there
 * is one, and otherwise the device's time.
 */
export function serverNow(guessed?: string): number {
  if (lead === undefined) return guessed ? Date.parse(guessed) : Date.now();
  // The wall clock jumps against the monotonic clock when someone sets it, or when the device sleeps. A device doesn't
  // sleep while the page is visible, so a jump at such a time means that the clock was set.
  const jump = Date.now() - performance.now() - apart;
  if (Math.abs(jump) > JUMP_MS) {
    if (!wasHidden) lead -= jump;
    // Reconnecting makes each subscription report the server's time again.
    socket.terminate();
  }
  [apart, wasHidden] = [apart + jump, document.hidden];
  return Date.now() + lead;
}
