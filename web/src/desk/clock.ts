import { useInterval } from "@mantine/hooks";
import { useState } from "react";
import { serverNow } from "../api/clock";
import type { LevelFragment, ScreenFragment } from "../api/generated";
import { t } from "../messages";
import { formatDuration } from "../ui/format";

export interface ClockState {
  level: LevelFragment;
  next?: LevelFragment;
  /** The seconds that are left in the level. */
  seconds: number;
  secondsToBreak?: number;
}

/**
 * Returns the current state of the tournament's clock. It moves on to later levels by itself, so it stays right without
 * a network.
 */
export function useClockState({ clock, levels }: ScreenFragment, tickMs = 200): ClockState {
  const [now, setNow] = useState(() => serverNow(clock.readAt));
  useInterval(() => setNow(serverNow(clock.readAt)), tickMs, { autoInvoke: true });

  let index = Math.min(clock.level.number, levels.length) - 1;
  let left = clock.remainingMs - (clock.isRunning ? Math.max(0, now - Date.parse(clock.readAt)) : 0);
  while (left <= 0 && clock.isRunning && index + 1 < levels.length) left += levels[++index].seconds * 1000;
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const later = levels.slice(index + 1);
  const toBreak = later.findIndex((level) => level.isBreak);
  return {
    level: levels[index],
    next: later.at(0),
    seconds,
    secondsToBreak: toBreak < 0 ? undefined : later.slice(0, toBreak).reduce((sum, it) => sum + it.seconds, seconds),
  };
}

/** Formats the time that is left in the level. The last level never ends, so it shows ∞ once its time has run out. */
export function formatTimeLeft({ seconds, next }: ClockState): string {
  return next || seconds > 0 ? formatDuration(seconds) : "∞";
}

export function formatBlinds({ isBreak, smallBlind, bigBlind }: LevelFragment): string {
  return isBreak ? t.desk.clock.break : t.desk.clock.blinds(smallBlind.toLocaleString(), bigBlind.toLocaleString());
}

export function formatAnte({ ante }: LevelFragment): string | undefined {
  return ante > 0 ? t.desk.clock.ante(ante.toLocaleString()) : undefined;
}
