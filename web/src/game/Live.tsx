import { Button, Group, Stack, Text, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { GameLeaveDocument, GameMoveDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { joinWithDots } from "../ui/format";
import { Page } from "../ui/Page";
import { useStepKeys } from "../ui/useStepKeys";
import classes from "./Game.module.css";
import { type Game, linkedMove, sideOf, titleOf } from "./model";
import { MoveList } from "./MoveList";
import { useSowing } from "./sowing";
import { Status } from "./Status";
import { BoardWithPlayers } from "./BoardWithPlayers";
import { useLiveGame } from "./useLiveGame";

interface Props {
  first: Game;
  viewerId: string | undefined;
  onReplay: (game: Game) => void;
}

export function Live({ first, viewerId, onReplay }: Props): ReactNode {
  const game = useLiveGame(first);
  const side = sideOf(game, viewerId);
  const last = game.moves.length;
  // The earlier move that the user is looking at, or null to follow the live game.
  const [past, setPast] = useState(linkedMove(useSearchParams()[0], last - 1));
  const shown = past ?? last;
  const show = (move: number) => setPast(move < last ? move : null);
  useStepKeys(shown, last, show);

  const { isSowing, ...frame } = useSowing(game, shown);
  const [move, isMoving] = useAction(GameMoveDocument, { skipsRefetch: true });
  const isMyTurn = side !== null && game.turn === side;
  const canMove = isMyTurn && past === null && !isSowing && !isMoving && game.sequence === last;
  const play = (pit: number) => void move({ id: game.id, pit, number: last + 1 });
  const latest = game.moves.at(-1);

  return (
    <Page
      title={titleOf(game)}
      aside={
        <Text c="dimmed" size="sm">
          {joinWithDots(t.game.variant[game.variant], t.game.watching(game.spectatorCount))}
        </Text>
      }
    >
      <div className={classes.layout}>
        <Stack>
          {past === null ? (
            <Status game={game} side={side} viewerId={viewerId} onReplay={() => onReplay(game)} />
          ) : (
            <Banner
              title={joinWithDots(t.game.looking(past, last), isMyTurn && t.game.yourTurn)}
              action={<Button onClick={() => setPast(null)}>{t.game.backToLive}</Button>}
            />
          )}
          <BoardWithPlayers
            game={game}
            move={shown}
            {...frame}
            near={side ?? 0}
            legal={canMove ? game.legalMoves : []}
            onPlay={side === null ? undefined : play}
          />
          <VisuallyHidden aria-live="polite">
            {latest &&
              joinWithDots(game.players[latest.side].name, t.game.pitName(latest.pit), t.game.happened(latest))}
          </VisuallyHidden>
          {side !== null && game.status === "LIVE" && (
            <Group justify="end">
              <ActionButton
                variant="subtle"
                color="gray"
                mutation={GameLeaveDocument}
                variables={{ id: game.id }}
                options={{ skipsRefetch: true }}
                confirm={t.game.resignWarning}
              >
                {t.game.resign}
              </ActionButton>
            </Group>
          )}
        </Stack>
        <MoveList game={game} shown={shown} onShow={show} />
      </div>
    </Page>
  );
}
