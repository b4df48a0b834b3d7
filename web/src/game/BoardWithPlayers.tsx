import { Badge, Group, Stack } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { t } from "../messages";
import { Person } from "../ui/Person";
import { Board } from "./Board";
import { type Game, indexOf } from "./model";

interface Props extends Omit<ComponentProps<typeof Board>, "played"> {
  game: Game;
  /** The number of the move after which the board is shown. */
  move: number;
}

/** The board between its two players. */
export function BoardWithPlayers({ game, move, ...board }: Props): ReactNode {
  const last = game.moves[move - 1];
  const turn = game.moves[move]?.side ?? game.turn;
  const seat = (side: number) => (
    <Group justify="space-between" wrap="nowrap" mih={32}>
      {game.players[side] && <Person player={game.players[side]} />}
      <Group gap="xs" wrap="nowrap" flex="none">
        {game.status === "LIVE" && !game.online[side] && <Badge color="gray">{t.game.away}</Badge>}
        {turn === side && <Badge>{t.game.toMove}</Badge>}
      </Group>
    </Group>
  );
  return (
    <Stack gap="xs">
      {seat(1 - board.near)}
      <Board {...board} played={last && indexOf(last.side, last.pit)} />
      {seat(board.near)}
    </Stack>
  );
}
