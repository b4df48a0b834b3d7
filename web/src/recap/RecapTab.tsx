import { useQuery } from "@apollo/client/react";
import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation, useOutletContext, useParams } from "react-router";
import { SignedIn } from "../account/SignedIn";
import { PlayerRecapDocument, TournamentRecapDocument } from "../api/generated";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { CopyLink } from "../ui/CopyLink";
import { Loaded } from "../ui/Loaded";
import { DownloadOrShare } from "../ui/DownloadOrShare";
import { Blocks } from "./Blocks";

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
  return (
    <Loaded
      result={useQuery(TournamentRecapDocument, { variables: { id: useTournament().id } })}
      pick={(data) => data.recap}
    >
      {({ blocks, cardUrl }) => (
        <>
          <Blocks blocks={blocks} />
          <Sharing cardUrl={cardUrl} />
        </>
      )}
    </Loaded>
  );
}

function PlayerRecap({ playerId }: { playerId: string }): ReactNode {
  return (
    <Loaded
      result={useQuery(PlayerRecapDocument, { variables: { id: useTournament().id, playerId } })}
      pick={({ recap, player }) => recap && { ...recap, player }}
    >
      {({ blocks, cardUrl, player }) => (
        <>
          <Blocks blocks={blocks} player={player && "name" in player ? player : undefined} />
          <Sharing cardUrl={cardUrl} />
        </>
      )}
    </Loaded>
  );
}

function Sharing({ cardUrl }: { cardUrl: string }): ReactNode {
  const title = useTournament().name;
  const url = shareableUrl(useLocation().pathname);
  return (
    <>
      <DownloadOrShare url={cardUrl} name="podium-recap.png" label={t.recap.download} shareData={{ title, url }} />
      <CopyLink label={t.recap.link} url={url} />
    </>
  );
}
