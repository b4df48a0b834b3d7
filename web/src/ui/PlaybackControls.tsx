import { ActionIcon, Group, SegmentedControl } from "@mantine/core";
import { clamp } from "@mantine/hooks";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../messages";
import type { Playback } from "./usePlayback";

/** The buttons that step through a replay, play it and set its speed. */
export function PlaybackControls({ playback, speeds }: { playback: Playback; speeds: number[] }): ReactNode {
  const { shown, last, isPlaying, speed, setSpeed, pauseAt, toggle } = playback;
  const messages = t.general.playback;
  const step = (label: string, to: number, icon: ReactNode) => (
    <ActionIcon variant="default" size="xl" aria-label={label} onClick={() => pauseAt(clamp(to, 0, last))}>
      {icon}
    </ActionIcon>
  );
  return (
    <Group justify="center" gap="xs">
      <Group gap="xs" data-playback-control>
        {step(messages.first, 0, <ChevronFirst />)}
        {step(messages.previous, shown - 1, <ChevronLeft />)}
        <ActionIcon size="xl" aria-label={isPlaying ? messages.pause : messages.play} onClick={toggle}>
          {isPlaying ? <Pause /> : <Play />}
        </ActionIcon>
        {step(messages.next, shown + 1, <ChevronRight />)}
        {step(messages.last, last, <ChevronLast />)}
      </Group>
      <SegmentedControl
        aria-label={messages.speed}
        data={speeds.map((value) => ({ value, label: messages.times(value) }))}
        value={speed}
        onChange={setSpeed}
      />
    </Group>
  );
}
