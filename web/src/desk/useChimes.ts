import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { ClockState } from "./clock";

/** The pitches to play, by the seconds that are left in a level. */
const WARNING_PITCHES: Record<number, number[]> = { 60: [660, 660], 3: [660], 2: [660], 1: [660] };
const NEW_LEVEL_PITCHES = [523, 659, 784, 1047];
const NOTE_SECONDS = 0.22;

let audioContext: AudioContext | undefined;

function play(pitches: number[]): void {
  if (audioContext?.state !== "running") return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audioContext.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audioContext, { frequency, type: "triangle" });
    const volume = new GainNode(audioContext);
    volume.gain.setValueAtTime(0.7, start).exponentialRampToValueAtTime(0.01, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audioContext.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

/**
 * Plays a chime a minute before a level ends, in its last three seconds, and when the next level begins. Returns
 * whether the sound is on, and a function that toggles it. Most browsers keep a page silent until it has been clicked.
 */
export function useChimes({ level, next, seconds }: ClockState, isRunning: boolean): [boolean, () => void] {
  const [isAllowed, setAllowed] = useState(false);
  const [isWanted, setWanted] = useState(true);
  useEffect(() => {
    const context = (audioContext ??= new AudioContext());
    // `resume` stays pending until the browser allows sound.
    void context.resume().then(() => setAllowed(true));
  }, []);
  useWindowEvent("click", () => void audioContext?.resume());
  useWindowEvent("keyup", () => void audioContext?.resume());

  const lastLevel = useRef(level.number);
  const playChime = useEffectEvent(() => {
    const pitches = lastLevel.current !== level.number ? NEW_LEVEL_PITCHES : next && WARNING_PITCHES[seconds];
    lastLevel.current = level.number;
    if (pitches && isWanted && isRunning) play(pitches);
  });
  useEffect(() => playChime(), [level.number, seconds]);

  const isOn = isAllowed && isWanted;
  return [isOn, () => setWanted(!isOn)];
}
