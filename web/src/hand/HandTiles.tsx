import { Card, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { HandTileFragment } from "../api/generated";
import { t } from "../messages";
import { joinWithDots, formatDateTime } from "../ui/format";
import { formatSignedChips } from "./amounts";
import { Cards } from "./Cards";

export function HandTiles({ hands }: { hands: HandTileFragment[] }): ReactNode {
  return (
    <div className="tiles">
      {hands.map((hand) => (
        <Card key={hand.id} component={Link} to={`/hands/${hand.id}`} className="pressable">
          <HandSummary hand={hand} />
        </Card>
      ))}
    </div>
  );
}

export function HandSummary({ hand }: { hand: HandTileFragment }): ReactNode {
  const { title, hero, board, stakes, status, tags, createdAt } = hand;
  return (
    <>
      <Group justify="space-between" wrap="nowrap">
        <Text fw={600} truncate>
          {title ?? joinWithDots(stakes, hero?.positionLabel)}
        </Text>
        {typeof hero?.net === "number" ? (
          <Text fw={700} c={hero.net < 0 ? "red.4" : "green.4"} className="figures">
            {formatSignedChips(hand, hero.net)}
          </Text>
        ) : (
          <Text size="sm" c="dimmed" flex="none">
            {status !== "COMPLETE" && t.hand.unfinished}
          </Text>
        )}
      </Group>
      <Group my={6}>
        {hero && <Cards cards={hero.cards} />}
        <Cards cards={board} />
      </Group>
      <Text size="xs" c="dimmed" truncate>
        {joinWithDots(title && stakes, formatDateTime(createdAt), ...tags)}
      </Text>
    </>
  );
}
