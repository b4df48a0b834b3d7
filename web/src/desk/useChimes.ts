import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Reading } from "./clock";

/** The pitches to play, by the seconds that are left in a level. */
const WARNINGS: Record<number, number[]> = { 60: [660, 660], 3: [660], 2: [660], 1: [660] };
const NEW_LEVEL = [523, 659, 784, 1047];
const NOTE_SECONDS = 0.22;

let speaker: AudioContext | undefined;

function play(pitches: number[]): void {
  if (speaker?.state !== "running") return;
  for (const [index, frequency] of pitches.entries()) {
    const start = speaker.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(speaker, { frequency, type: "triangle" }), new GainNode(speaker)];
    volume.gain.setValueAtTime(0.7, start).exponentialRampToValueAtTime(0.01, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

/**
 * Plays a chime a minute before a level ends, in its last three seconds, and when the next level begins. Returns
 * whether the sound is on, and a function that toggles it. Most browsers keep a page silent until it has been clicked.
 */
export function useChimes({ level, next, seconds }: Reading, isRunning: boolean): [boolean, () => void] {
  const [isAllowed, setAllowed] = useState(false);
  const [isWanted, setWanted] = useState(true);
  useEffect(() => {
    const own = (speaker ??= new AudioContext());
    // `resume` stays pending until the browser allows sound.
    void own.resume().then(() => setAllowed(true));
  }, []);
  useWindowEvent("click", () => void speaker?.resume());
  useWindowEvent("keyup", () => void speaker?.resume());

  const heard = useRef(level.number);
  const sound = useEffectEvent(() => {
    const pitches = heard.current !== level.number ? NEW_LEVEL : next && WARNINGS[seconds];
    heard.current = level.number;
    if (pitches && isWanted && isRunning) play(pitches);
  });
  useEffect(() => sound(), [level.number, seconds]);

  const isOn = isAllowed && isWanted;
  return [isOn, () => setWanted(!isOn)];
}
