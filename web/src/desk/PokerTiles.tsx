import { Card, Group, Text } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import type { PokerPageFragment } from "../api/generated";
import { t } from "../messages";
import { StatusBadge } from "../tournament/Lists";
import { Empty } from "../ui/Empty";
import { joinWithDots, formatDateTime } from "../ui/format";
import { LoadMore } from "../ui/LoadMore";
import { formatMoney } from "./context";

interface Props {
  page: PokerPageFragment;
  result: ComponentProps<typeof LoadMore>["result"];
}

export function PokerTiles({ page, result }: Props): ReactNode {
  if (page.nodes.length === 0) return <Empty>{t.desk.none}</Empty>;
  return (
    <>
      <div className="tiles">
        {page.nodes.map((it) => {
          const time = it.startedAt ?? it.startsAt;
          return (
            <Card key={it.id} component={Link} to={`/poker/${it.id}`} className="pressable">
              <Group justify="space-between" wrap="nowrap">
                <Text fw={600} truncate>
                  {it.name}
                </Text>
                <StatusBadge of={it} />
              </Group>
              <Text size="sm" c="dimmed" mt={4}>
                {joinWithDots(
                  t.desk.entrants(it.entrantCount),
                  formatMoney(it, it.prizePool),
                  time && formatDateTime(time),
                )}
              </Text>
            </Card>
          );
        })}
      </div>
      <LoadMore page={page.pageInfo} result={result} />
    </>
  );
}
