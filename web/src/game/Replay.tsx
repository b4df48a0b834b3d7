import { Button, Group, Slider, Stack, Text } from "@mantine/core";
import { useDebouncedCallback, useDidUpdate } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { t } from "../messages";
import { Banner } from "../ui/Banner";
import { formatDuration, joinWithDots, formatDateTime } from "../ui/format";
import { Page } from "../ui/Page";
import { PlaybackControls } from "../ui/PlaybackControls";
import { useStepKeys } from "../ui/useStepKeys";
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
  const [shown, setShown] = useState(linkedMove(search, last) ?? last);
  const [wantsToPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const { isSowing, ...frame } = useSowing(game, shown, speed);
  const isPlaying = wantsToPlay && shown < last;

  useEffect(() => {
    if (!isPlaying || isSowing) return;
    const timer = setTimeout(() => setShown(shown + 1), MOVE_DELAY_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, isSowing, shown, speed]);

  // Browsers limit how often a page may rewrite its URL.
  const updateUrl = useDebouncedCallback(
    () => setSearch(shown < last ? { move: String(shown) } : {}, { replace: true }),
    200,
  );
  useDidUpdate(updateUrl, [shown]);

  function show(move: number): void {
    setPlaying(false);
    setShown(move);
  }
  function playFrom(move: number): void {
    setPlaying(true);
    setShown(move);
  }
  const toggle = () => (isPlaying ? setPlaying(false) : playFrom(shown < last ? shown : 0));
  useStepKeys(shown, last, show, toggle);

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
              onChange={show}
              label={null}
              thumbLabel={t.game.timeline}
              disabled={last === 0}
            />
            <Text size="sm" className="figures" aria-live={isPlaying ? "off" : "polite"}>
              {t.game.moveOf(shown, last)}
            </Text>
          </Group>
          <PlaybackControls
            {...{ shown, last, isPlaying, speed }}
            speeds={SPEEDS}
            onShow={show}
            onToggle={toggle}
            onSpeed={setSpeed}
          />
        </Stack>
        <MoveList game={game} shown={shown} onShow={show} />
      </div>
    </Page>
  );
}
