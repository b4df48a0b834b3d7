import { ActionIcon, Group, SegmentedControl } from "@mantine/core";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../messages";

interface Props {
  shown: number;
  last: number;
  isPlaying: boolean;
  speed: number;
  speeds: number[];
  onShow: (step: number) => void;
  onToggle: () => void;
  onSpeed: (speed: number) => void;
}

/** The buttons that step through a replay, play it and set its speed. */
export function PlaybackControls({
  shown,
  last,
  isPlaying,
  speed,
  speeds,
  onShow,
  onToggle,
  onSpeed,
}: Props): ReactNode {
  const messages = t.general.playback;
  const step = (label: string, to: number, icon: ReactNode) => (
    <ActionIcon variant="default" size="xl" aria-label={label} onClick={() => onShow(Math.min(Math.max(to, 0), last))}>
      {icon}
    </ActionIcon>
  );
  return (
    <Group justify="center" gap="xs">
      <Group gap="xs" data-playback-control>
        {step(messages.first, 0, <ChevronFirst />)}
        {step(messages.previous, shown - 1, <ChevronLeft />)}
        <ActionIcon size="xl" aria-label={isPlaying ? messages.pause : messages.play} onClick={onToggle}>
          {isPlaying ? <Pause /> : <Play />}
        </ActionIcon>
        {step(messages.next, shown + 1, <ChevronRight />)}
        {step(messages.last, last, <ChevronLast />)}
      </Group>
      <SegmentedControl
        aria-label={messages.speed}
        data={speeds.map((value) => ({ value, label: messages.times(value) }))}
        value={speed}
        onChange={onSpeed}
      />
    </Group>
  );
}
