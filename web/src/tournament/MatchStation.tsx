import { Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import {
  MatchAssignStationDocument,
  MatchCallDocument,
  type MatchDetailFragment,
  MatchQueueForStationDocument,
  MatchUnassignStationDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { askToConfirm } from "../ui/askToConfirm";
import type { Tournament } from "./context";
import { isOpen } from "./MatchCard";

interface Props {
  match: MatchDetailFragment;
  stations: Tournament["stations"];
}

/** The organiser's controls for where a match is played: they put it on a station or in its queue, and call it. */
export function MatchStation({ match, stations }: Props): ReactNode {
  const target = { id: match.id, ifRevision: match.revision };
  const [queue] = useAction(MatchQueueForStationDocument);
  const [unassign] = useAction(MatchUnassignStationDocument);
  const [assign] = useAction(MatchAssignStationDocument, {
    // If the station or one of the teams is busy, the match can wait in the station's queue.
    recover({ code, revision, message }, sent) {
      if (code !== "CONFLICT" || revision !== undefined || match.station) return undefined;
      return askToConfirm(message, t.station.queueInstead).then(async (yes) => {
        if (yes) await queue(sent);
        return null;
      });
    },
  });
  if (stations.length === 0 || !(isOpen(match) || (match.status === "WAITING" && !match.isBye))) return null;

  const select = (label: string, chosen: { id: string } | null, choose: typeof queue | typeof assign) => (
    <NativeSelect
      flex={1}
      label={label}
      data={[
        { value: "", label: t.station.unassigned },
        ...stations.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={chosen?.id ?? ""}
      onChange={({ target: { value } }) => (value ? choose({ ...target, stationId: value }) : unassign(target))}
    />
  );
  return (
    <Group gap="xs" align="end" wrap="nowrap">
      {isOpen(match) && select(t.station.one, match.station, assign)}
      {!match.station && select(t.station.queueFor, match.queuedFor, queue)}
      {match.station && match.status === "READY" && (
        <ActionButton variant="default" mutation={MatchCallDocument} variables={target}>
          {match.calledAt ? t.station.callAgain : t.station.call}
        </ActionButton>
      )}
    </Group>
  );
}
