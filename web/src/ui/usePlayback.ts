import { useEffect, useState } from "react";
import { useStepKeys } from "./useStepKeys";

/** The state of a replay whose steps, such as a game's moves or a hand's frames, are numbered from 0 to `last`. */
export interface Playback {
  shown: number;
  last: number;
  isPlaying: boolean;
  speed: number;
  setSpeed: (speed: number) => void;
  /** Goes to a step without starting or stopping. */
  setShown: (step: number) => void;
  pauseAt: (step: number) => void;
  playFrom: (step: number) => void;
  /** Pauses or plays. At the last step, it plays from the start. */
  toggle: () => void;
}

interface Options {
  /** The step that the replay opens on. */
  initial: number;
  last: number;
  /** Whether Play goes to the next step at once, without first waiting on the step that is showing. */
  advancesOnPlay?: boolean;
}

/** Holds a replay's state and adds its keyboard shortcuts. Call `useAutoAdvance` too, which moves it while it plays. */
export function usePlayback({ initial, last, advancesOnPlay }: Options): Playback {
  const [wanted, setShown] = useState(initial);
  const [wantsToPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const shown = Math.min(wanted, last);
  const isPlaying = wantsToPlay && shown < last;

  function pauseAt(step: number): void {
    setPlaying(false);
    setShown(step);
  }
  function playFrom(step: number): void {
    setPlaying(true);
    setShown(step);
  }
  function toggle(): void {
    if (isPlaying) setPlaying(false);
    else if (shown === last) playFrom(0);
    else playFrom(advancesOnPlay ? shown + 1 : shown);
  }
  useStepKeys(shown, last, pauseAt, toggle);
  return { shown, last, isPlaying, speed, setSpeed, setShown, pauseAt, playFrom, toggle };
}

/** Moves a playing replay to its next step after `delayMs` at normal speed. It waits for as long as that is null. */
export function useAutoAdvance({ isPlaying, shown, speed, setShown }: Playback, delayMs: number | null): void {
  useEffect(() => {
    if (!isPlaying || delayMs === null) return;
    const timer = setTimeout(() => setShown(shown + 1), delayMs / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, shown, speed, setShown, delayMs]);
}
