// Estimates the server's time. Deadlines are in the server's time, and a phone's clock may be wrong.

import { reconnect } from "./connection";

const CLOCK_JUMP_THRESHOLD_MS = 2000;

let serverOffsetMs: number | undefined;
let monotonicOffsetMs = Date.now() - performance.now();
let wasHidden = document.hidden;
document.addEventListener("visibilitychange", () => (wasHidden = true));

/** Records how far the server's clock is from this device's, given a time that the server has just reported. */
export function setServerTime(now: string): void {
  monotonicOffsetMs = Date.now() - performance.now();
  serverOffsetMs = Date.parse(now) - Date.now();
}

/**
 * Returns the server's time in milliseconds. Until the server has reported its time, this returns `fallback` if there
 * is one, and otherwise the device's time.
 */
export function serverNow(fallback?: string): number {
  if (serverOffsetMs === undefined) return fallback ? Date.parse(fallback) : Date.now();
  // The wall clock jumps against the monotonic clock when someone sets it, or when the device sleeps. A device doesn't
  // sleep while the page is visible, so a jump at such a time means that the clock was set.
  const jump = Date.now() - performance.now() - monotonicOffsetMs;
  if (Math.abs(jump) > CLOCK_JUMP_THRESHOLD_MS) {
    if (!wasHidden) serverOffsetMs -= jump;
    // Reconnecting makes each subscription report the server's time again.
    reconnect();
  }
  monotonicOffsetMs += jump;
  wasHidden = document.hidden;
  return Date.now() + serverOffsetMs;
}
