import { useQuery } from "@apollo/client/react";
import { Badge, Card, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { HistoryDocument } from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { joinWithDots, formatDateTime } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Board } from "./Board";
import { outcomeOf, reasonOf, scoreOf } from "./model";

const COLOURS = { WON: "green", LOST: "red", DRAW: "gray", NO_RESULT: "gray" };

export function History({ first, isPaged }: { first: number; isPaged?: boolean }): ReactNode {
  const result = useQuery(HistoryDocument, { variables: { first } });
  return (
    <Loaded result={result} pick={(data) => data.viewer?.games}>
      {({ nodes, pageInfo }) => (
        <>
          {nodes.length === 0 && <Empty>{t.game.nonePlayed}</Empty>}
          <div className="tiles">
            {nodes.map((game) => {
              const side = game.viewerSide ?? 0;
              return (
                <Card key={game.id} component={Link} to={`/games/${game.id}`} className="pressable">
                  <Group justify="space-between" wrap="nowrap" mb="xs">
                    <Text fw={600} truncate>
                      {t.game.opponent(game.players[1 - side].name)}
                    </Text>
                    <Badge color={COLOURS[game.viewerResult ?? "NO_RESULT"]} flex="none">
                      {joinWithDots(outcomeOf(game, side), scoreOf(game, side))}
                    </Badge>
                  </Group>
                  <Board board={game.board} near={side} />
                  <Text size="sm" c="dimmed" mt="xs">
                    {joinWithDots(reasonOf(game), game.endedAt && formatDateTime(game.endedAt))}
                  </Text>
                </Card>
              );
            })}
          </div>
          {isPaged && <LoadMore page={pageInfo} result={result} />}
        </>
      )}
    </Loaded>
  );
}
