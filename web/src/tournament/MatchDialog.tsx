import { useQuery } from "@apollo/client/react";
import { Box, Modal, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useHasToken } from "../api/connection";
import { MatchDocument, type MatchRoleFragment, MatchViewerDocument } from "../api/generated";
import { t } from "../messages";
import { PredictionSplit } from "../prediction/PredictionSplit";
import { Reactions } from "../reaction/Reactions";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { type OpenMatch, type Tournament, useOpenMatch } from "./context";
import { LineUps } from "./LineUps";
import { Lobby } from "./Lobby";
import { isOpen, Sides } from "./MatchCard";
import { MatchStation } from "./MatchStation";
import { Meetings } from "./Meetings";
import { Proposal } from "./Proposal";
import { Referee } from "./Referee";

const VISITOR: MatchRoleFragment = { viewerSide: null, viewerReactions: [] };

export function MatchDialog({ tournament }: { tournament: Tournament }): ReactNode {
  const [id, open] = useOpenMatch();
  // A mutation may finish after the dialog has been closed, and must not then go back in the history a second time.
  const close = () => new URLSearchParams(location.search).has("match") && open(null);
  return (
    <Modal opened={id !== null} onClose={close} title={t.match.title}>
      {id && <Match key={id} id={id} tournament={tournament} onDone={close} />}
    </Modal>
  );
}

function Match({ id, ...rest }: { id: string; tournament: Tournament; onDone: () => void }): ReactNode {
  const own = useQuery(MatchViewerDocument, { variables: { id }, skip: !useHasToken() }).data?.match;
  const role = own && "viewerSide" in own ? own : VISITOR;
  return (
    <Loaded
      result={useQuery(MatchDocument, { variables: { id } })}
      pick={({ match }) => (match && "status" in match ? match : null)}
    >
      {(match) => <Details match={{ ...match, ...role }} {...rest} />}
    </Loaded>
  );
}

function Details({
  match,
  tournament,
  onDone,
}: {
  match: OpenMatch;
  tournament: Tournament;
  onDone: () => void;
}): ReactNode {
  const hasTeams = match.home !== null && match.away !== null;
  const canAmend = tournament.viewerCanOrganise && tournament.status !== "CANCELLED";
  const isWonLevel = match.winner !== null && match.homeScore !== null && match.homeScore === match.awayScore;
  const games = match.games.map(({ home, away }) => t.general.score(home, away)).join(", ");
  return (
    <Stack>
      <Text size="sm" c="dimmed">
        {joinWithDots(
          match.label,
          t.match.status[match.status],
          match.bestOf > 1 && t.match.bestOf(match.bestOf),
          match.station?.name,
          games,
          isWonLevel && t.match.wonLevel,
        )}
      </Text>
      <Box fz="lg" mx={-8}>
        <Sides match={match} own={tournament.viewerTeam?.id} wraps />
      </Box>
      <PredictionSplit match={match} />
      {hasTeams && <Reactions match={match} />}
      {tournament.playedHere && <Lobby match={match} />}
      {isOpen(match) && tournament.selfReporting && (
        <Proposal match={match} canPropose={!tournament.viewerCanOrganise} />
      )}
      {hasTeams && canAmend && <Referee match={match} tournament={tournament} onDone={onDone} />}
      {canAmend && <MatchStation match={match} stations={tournament.stations} />}
      {hasTeams && canAmend && match.status === "ENDED" && <LineUps match={match} tournamentId={tournament.id} />}
      {/* This comes last, so that no button moves under a finger when its query is answered. */}
      {tournament.clubId && match.home && match.away && (
        <Meetings key={match.home.id + match.away.id} matchId={match.id} home={match.home} away={match.away} />
      )}
    </Stack>
  );
}
