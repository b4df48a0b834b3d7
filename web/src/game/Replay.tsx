import { Button, Group, Slider, Stack, Text } from "@mantine/core";
import { useDebouncedCallback, useDidUpdate } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { t } from "../messages";
import { Banner } from "../ui/Banner";
import { formatDuration, joinWithDots, formatDateTime } from "../ui/format";
import { Page } from "../ui/Page";
import { PlaybackControls } from "../ui/PlaybackControls";
import { useAutoAdvance, usePlayback } from "../ui/usePlayback";
import classes from "./Game.module.css";
import { type Game, linkedMove, outcomeOf, reasonOf, scoreOf, titleOf } from "./model";
import { MoveList } from "./MoveList";
import { useSowing } from "./sowing";
import { BoardWithPlayers } from "./BoardWithPlayers";

const SPEEDS = [1, 2, 4];
/** How long a position stays before the next move. */
const MOVE_DELAY_MS = 700;

export function Replay({ game, side }: { game: Game; side: number | null }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const last = game.moves.length;
  const playback = usePlayback({ initial: linkedMove(search, last) ?? last, last });
  const { shown, isPlaying, speed, pauseAt, playFrom } = playback;
  const { isSowing, ...frame } = useSowing(game, shown, speed);
  useAutoAdvance(playback, isSowing ? null : MOVE_DELAY_MS);

  // Browsers limit how often a page may rewrite its URL.
  const updateUrl = useDebouncedCallback(
    () => setSearch(shown < last ? { move: String(shown) } : {}, { replace: true }),
    200,
  );
  useDidUpdate(updateUrl, [shown]);

  return (
    <Page
      title={titleOf(game)}
      aside={
        <Text c="dimmed" size="sm">
          {joinWithDots(t.game.variant[game.variant], game.endedAt && formatDateTime(game.endedAt))}
        </Text>
      }
    >
      <div className={classes.layout}>
        <Stack>
          <Banner
            isQuiet
            title={joinWithDots(outcomeOf(game, side), scoreOf(game, side ?? 0))}
            action={
              last > 0 && (
                <Button data-playback-control onClick={() => playFrom(0)}>
                  {t.game.watchFromStart}
                </Button>
              )
            }
          >
            {joinWithDots(reasonOf(game), t.game.lasted(formatDuration(game.durationSeconds ?? 0)))}
          </Banner>
          <BoardWithPlayers game={game} move={shown} {...frame} near={side ?? 0} />
          <Group wrap="nowrap">
            <Slider
              flex={1}
              min={0}
              max={last}
              value={shown}
              onChange={pauseAt}
              label={null}
              thumbLabel={t.game.timeline}
              disabled={last === 0}
            />
            <Text size="sm" className="figures" aria-live={isPlaying ? "off" : "polite"}>
              {t.game.moveOf(shown, last)}
            </Text>
          </Group>
          <PlaybackControls playback={playback} speeds={SPEEDS} />
        </Stack>
        <MoveList game={game} shown={shown} onShow={pauseAt} />
      </div>
    </Page>
  );
}
