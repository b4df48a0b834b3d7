import { useQuery } from "@apollo/client/react";
import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useOutletContext, useParams } from "react-router";
import { SignedIn } from "../account/SignedIn";
import { PlayerRecapDocument, TournamentRecapDocument } from "../api/generated";
import { t } from "../messages";
import { Loaded } from "../ui/Loaded";
import { Blocks } from "./Blocks";
import { Sharing } from "./Sharing";

/** Returns the bracket or poker tournament whose page contains this tab. */
const useTournament = useOutletContext<{ id: string; name: string }>;

export function RecapTab(): ReactNode {
  const { playerId } = useParams();
  return (
    <Stack w="100%" maw={440} mx="auto">
      <SignedIn why={t.recap.needsName}>
        {playerId ? <PlayerRecap key={playerId} playerId={playerId} /> : <TournamentRecap />}
      </SignedIn>
    </Stack>
  );
}

function TournamentRecap(): ReactNode {
  const { id, name } = useTournament();
  return (
    <Loaded result={useQuery(TournamentRecapDocument, { variables: { id } })} pick={(data) => data.recap}>
      {({ blocks, cardUrl }) => (
        <>
          <Blocks blocks={blocks} />
          <Sharing title={name} cardUrl={cardUrl} />
        </>
      )}
    </Loaded>
  );
}

function PlayerRecap({ playerId }: { playerId: string }): ReactNode {
  const { id, name } = useTournament();
  return (
    <Loaded
      result={useQuery(PlayerRecapDocument, { variables: { id, playerId } })}
      pick={({ recap, player }) => recap && { ...recap, player }}
    >
      {({ blocks, cardUrl, player }) => (
        <>
          <Blocks blocks={blocks} player={player && "name" in player ? player : undefined} />
          <Sharing title={name} cardUrl={cardUrl} />
        </>
      )}
    </Loaded>
  );
}
