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
export function Transport({ shown, last, isPlaying, speed, speeds, onShow, onToggle, onSpeed }: Props): ReactNode {
  const words = t.common.transport;
  const step = (label: string, to: number, icon: ReactNode) => (
    <ActionIcon variant="default" size="xl" aria-label={label} onClick={() => onShow(Math.min(Math.max(to, 0), last))}>
      {icon}
    </ActionIcon>
  );
  return (
    <Group justify="center" gap="xs">
      <Group gap="xs" data-transport>
        {step(words.first, 0, <ChevronFirst />)}
        {step(words.previous, shown - 1, <ChevronLeft />)}
        <ActionIcon size="xl" aria-label={isPlaying ? words.pause : words.play} onClick={onToggle}>
          {isPlaying ? <Pause /> : <Play />}
        </ActionIcon>
        {step(words.next, shown + 1, <ChevronRight />)}
        {step(words.last, last, <ChevronLast />)}
      </Group>
      <SegmentedControl
        aria-label={words.speed}
        data={speeds.map((value) => ({ value, label: words.times(value) }))}
        value={speed}
        onChange={onSpeed}
      />
    </Group>
  );
}
