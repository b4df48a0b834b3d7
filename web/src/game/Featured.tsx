import { useQuery } from "@apollo/client/react";
import { Card, Group, Text } from "@mantine/core";
import { Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { FeaturedDocument, FeaturedUpdatedDocument, type FeaturedQuery, type GameCardFragment } from "../api/generated";
import { useLive } from "../api/useLive";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { Board } from "./Board";
import { outcomeOf, titleOf } from "./model";

const KEPT = ["Featured"];

export function Featured(): ReactNode {
  const result = useQuery(FeaturedDocument, { fetchPolicy: "no-cache" });
  const [latest, setLatest] = useState<FeaturedQuery["featuredGames"]>();
  useLive(FeaturedUpdatedDocument, {}, { keeps: KEPT, onData: (data) => setLatest(data.featuredGamesUpdated) });
  return (
    <Loaded result={result} pick={(data) => latest ?? data.featuredGames}>
      {({ isLive, games }) => (
        <Section title={isLive ? t.game.liveNow : t.game.popular}>
          {games.length === 0 && <Empty>{t.game.noneYet}</Empty>}
          <div className="tiles">
            {games.map((game) => (
              <Tile key={game.id} game={game} />
            ))}
          </div>
        </Section>
      )}
    </Loaded>
  );
}

function Tile({ game }: { game: GameCardFragment }): ReactNode {
  const isLive = game.status === "LIVE";
  return (
    <Card component={Link} to={`/games/${game.id}`} className="pressable">
      <Text fw={600} truncate mb="xs">
        {titleOf(game)}
      </Text>
      <Board board={game.board} near={0} />
      <Group justify="space-between" mt="xs" c="dimmed" fz="sm" wrap="nowrap">
        <Text inherit truncate>
          {game.turn === null ? outcomeOf(game, null) : t.game.turnOf(game.players[game.turn].name)}
        </Text>
        <Group gap={4} wrap="nowrap" flex="none">
          <Eye size={16} />
          {isLive ? t.game.watching(game.spectatorCount) : t.game.watched(game.peakSpectators)}
        </Group>
      </Group>
    </Card>
  );
}
