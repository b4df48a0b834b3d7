import { ActionIcon, Button, Group, SegmentedControl, Slider, Stack, Text } from "@mantine/core";
import { useDebouncedCallback, useDidUpdate } from "@mantine/hooks";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { t } from "../messages";
import { Banner } from "../ui/Banner";
import { clockTime, dotted, moment } from "../ui/format";
import { Page } from "../ui/Page";
import classes from "./Game.module.css";
import { type Game, outcomeOf, reasonOf, scoreOf, titleOf } from "./model";
import { MoveList } from "./MoveList";
import { useSowing } from "./sowing";
import { Table } from "./Table";
import { linkedMove, useMoveKeys } from "./useMoveKeys";

const SPEEDS = [1, 2, 4];
/** How long a position stays before the next move. */
const REST_MS = 700;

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
    const timer = setTimeout(() => setShown(shown + 1), REST_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, isSowing, shown, speed]);

  // Browsers limit how often a page may rewrite its URL.
  const link = useDebouncedCallback(
    () => setSearch(shown < last ? { move: String(shown) } : {}, { replace: true }),
    200,
  );
  useDidUpdate(link, [shown]);

  function show(move: number): void {
    setPlaying(false);
    setShown(move);
  }
  function playFrom(move: number): void {
    setPlaying(true);
    setShown(move);
  }
  const toggle = () => (isPlaying ? setPlaying(false) : playFrom(shown < last ? shown : 0));
  useMoveKeys(shown, last, show, toggle);

  const step = (label: string, move: number, icon: ReactNode) => (
    <ActionIcon variant="default" size="xl" aria-label={label} onClick={() => show(Math.min(Math.max(move, 0), last))}>
      {icon}
    </ActionIcon>
  );
  return (
    <Page
      title={titleOf(game)}
      aside={
        <Text c="dimmed" size="sm">
          {dotted(t.game.variant[game.variant], game.endedAt && moment(game.endedAt))}
        </Text>
      }
    >
      <div className={classes.layout}>
        <Stack>
          <Banner
            isQuiet
            title={dotted(outcomeOf(game, side), scoreOf(game, side ?? 0))}
            action={
              last > 0 && (
                <Button data-transport onClick={() => playFrom(0)}>
                  {t.game.watchFromStart}
                </Button>
              )
            }
          >
            {dotted(reasonOf(game), t.game.lasted(clockTime(game.durationSeconds ?? 0)))}
          </Banner>
          <Table game={game} move={shown} {...frame} near={side ?? 0} />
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
          <Group justify="center">
            <Group gap="xs" data-transport>
              {step(t.game.first, 0, <ChevronFirst />)}
              {step(t.game.previous, shown - 1, <ChevronLeft />)}
              <ActionIcon size="xl" aria-label={isPlaying ? t.game.pause : t.game.playBack} onClick={toggle}>
                {isPlaying ? <Pause /> : <Play />}
              </ActionIcon>
              {step(t.game.next, shown + 1, <ChevronRight />)}
              {step(t.game.last, last, <ChevronLast />)}
            </Group>
            <SegmentedControl
              aria-label={t.game.speed}
              data={SPEEDS.map((value) => ({ value, label: t.game.times(value) }))}
              value={speed}
              onChange={setSpeed}
            />
          </Group>
        </Stack>
        <MoveList game={game} shown={shown} onShow={show} />
      </div>
    </Page>
  );
}
