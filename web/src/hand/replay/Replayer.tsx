import { Box, Button, Group, Slider, Stack, Switch, Text } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { FrameFragment, ReplayFragment } from "../../api/generated";
import { t } from "../../messages";
import { PlaybackControls } from "../../ui/PlaybackControls";
import { useAutoAdvance, usePlayback } from "../../ui/usePlayback";
import { AssumedContext } from "../Cards";
import { Felt } from "./Felt";
import { PotShares } from "./PotShares";

const SPEEDS = [0.5, 1, 1.5, 2];
/** How long each kind of frame is shown at normal speed. A frame with more to take in is shown for longer. */
const FRAME_DURATION_MS: Record<FrameFragment["kind"], number> = {
  POST: 1000,
  DEAL: 1800,
  BET: 1300,
  RETURN: 1200,
  BOARD: 1800,
  SHOW: 1800,
  MUCK: 1200,
  RAKE: 1200,
  CASH_OUT: 2000,
  AWARD: 2000,
};

/** Replays a hand. It opens on the deal, so that the outcome is not given away. */
export function Replayer({ hand, aside }: { hand: ReplayFragment; aside?: ReactNode }): ReactNode {
  const { frames } = hand;
  const last = frames.length - 1;
  const deal = frames.findIndex(({ kind }) => kind === "DEAL");
  const playback = usePlayback({ initial: Math.max(0, deal), last, advancesOnPlay: true });
  const { shown, isPlaying, pauseAt } = playback;
  const frame = frames[shown];
  useAutoAdvance(playback, FRAME_DURATION_MS[frame.kind]);
  const [hasEquities, setHasEquities] = useLocalStorage({ key: "podium.equities", defaultValue: true });

  const starts = frames.flatMap(({ street }, index) =>
    frames.findIndex((it) => it.street === street) === index ? { street, index } : [],
  );
  return (
    <Stack gap="xs">
      <Box bg="#0a0a0a" bdrs="lg" mx={{ base: "-1rem", xs: 0 }} style={{ overflow: "hidden" }}>
        <AssumedContext value={hand.assumedCards}>
          <Felt hand={hand} shown={shown} hasEquities={hasEquities} />
        </AssumedContext>
        <Text ta="center" fw={600} px="sm" pb="xs" mih="2.6rem" role="status" aria-live={isPlaying ? "off" : "polite"}>
          {frame.caption}
        </Text>
      </Box>
      <Slider
        min={0}
        max={last}
        value={shown}
        onChange={pauseAt}
        label={null}
        thumbLabel={t.hand.timeline}
        marks={starts.map(({ index }) => ({ value: index }))}
      />
      <Group grow gap={4} data-playback-control>
        {starts.map(({ street, index }) => (
          <Button
            key={street}
            px={4}
            size="xs"
            variant={street === frame.street ? "light" : "default"}
            aria-current={street === frame.street}
            onClick={() => pauseAt(index)}
          >
            {t.hand.street[street]}
          </Button>
        ))}
      </Group>
      <PlaybackControls playback={playback} speeds={SPEEDS} />
      <Group justify="space-between">
        {hand.equities.length > 0 && (
          <Switch
            label={t.hand.equities}
            checked={hasEquities}
            onChange={(event) => setHasEquities(event.target.checked)}
          />
        )}
        {aside}
      </Group>
      {hasEquities && <PotShares hand={hand} shown={shown} />}
    </Stack>
  );
}
