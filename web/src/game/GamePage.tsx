import { useQuery } from "@apollo/client/react";
import { type ReactNode, useState } from "react";
import { useViewer } from "../account/session";
import { GameDocument } from "../api/generated";
import { Loaded } from "../ui/Loaded";
import { useRouteId } from "../ui/useRouteId";
import { Live } from "./Live";
import { type Game, sideOf } from "./model";
import { Replay } from "./Replay";

export function GamePage(): ReactNode {
  const result = useQuery(GameDocument, { variables: { id: useRouteId() }, fetchPolicy: "no-cache" });
  return (
    <Loaded isPage result={result} pick={(data) => data.game}>
      {(game) => <Screen game={game} />}
    </Loaded>
  );
}

/**
 * Shows a game live or as a replay. A game that ends while it is open stays in the live view until the user asks for
 * the replay.
 */
function Screen({ game }: { game: Game }): ReactNode {
  const [finished, setFinished] = useState(game.status === "FINISHED" ? game : null);
  const viewerId = useViewer()?.player.id;
  return finished ? (
    <Replay game={finished} side={sideOf(finished, viewerId)} />
  ) : (
    <Live first={game} viewerId={viewerId} onReplay={setFinished} />
  );
}
