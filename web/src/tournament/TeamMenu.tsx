import { useQuery } from "@apollo/client/react";
import { Menu, Modal } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  TeamCheckInDocument,
  TeamCheckOutDocument,
  TeamDisqualifyDocument,
  TeamHasPlayedDocument,
  TeamReinstateDocument,
  TeamRemoveDocument,
  type TeamRowFragment,
  TeamWithdrawDocument,
} from "../api/generated";
import { t } from "../messages";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { useTournament } from "./context";
import { Links } from "./roster/Links";
import { Players } from "./roster/Players";
import { ReplaceTeam } from "./roster/ReplaceTeam";

type Dialog = "players" | "links" | "replace";

/** The organiser's menu of actions on a team, with the dialogs that it opens. */
export function TeamMenu({ team }: { team: TeamRowFragment }): ReactNode {
  const [dialog, setDialog] = useState<Dialog>();
  const close = () => setDialog(undefined);
  return (
    <>
      <OptionsMenu of={team.name}>
        <Items team={team} open={setDialog} />
      </OptionsMenu>
      {dialog && (
        <Modal opened onClose={close} title={team.name}>
          {dialog === "players" && <Players team={team} />}
          {dialog === "links" && <Links team={team} />}
          {dialog === "replace" && <ReplaceTeam team={team} onDone={close} />}
        </Modal>
      )}
    </>
  );
}

function Items({ team, open }: { team: TeamRowFragment; open: (dialog: Dialog) => void }): ReactNode {
  const { status, checkIn } = useTournament();
  const variables = { id: team.id };
  const isBeforeStart = status === "REGISTRATION";
  const isPlaying = status === "RUNNING" && !team.departure;
  const read = useQuery(TeamHasPlayedDocument, { variables, skip: status !== "RUNNING" }).data?.team;
  const isYetToPlay = isBeforeStart || (read && "hasPlayed" in read && !read.hasPlayed);
  return (
    <>
      {isBeforeStart && checkIn && !team.checkedInAt && (
        <ActionItem mutation={TeamCheckInDocument} variables={variables}>
          {t.team.checkIn}
        </ActionItem>
      )}
      {isBeforeStart && team.checkedInAt && (
        <ActionItem mutation={TeamCheckOutDocument} variables={variables}>
          {t.team.checkOut}
        </ActionItem>
      )}
      {status !== "CANCELLED" && <Menu.Item onClick={() => open("players")}>{t.team.players.all}</Menu.Item>}
      <Menu.Item onClick={() => open("links")}>{t.team.links}</Menu.Item>
      {isPlaying && (
        <>
          <ActionItem
            mutation={TeamWithdrawDocument}
            variables={variables}
            confirm={t.team.departureWarning(team.name)}
          >
            {t.team.withdraw}
          </ActionItem>
          <ActionItem
            mutation={TeamDisqualifyDocument}
            variables={variables}
            confirm={t.team.departureWarning(team.name)}
          >
            {t.team.disqualify}
          </ActionItem>
        </>
      )}
      {team.departure && (
        <ActionItem mutation={TeamReinstateDocument} variables={variables}>
          {t.team.reinstate}
        </ActionItem>
      )}
      {/* These come last, so that nothing moves under a finger when the query is answered. */}
      {isYetToPlay && <Menu.Item onClick={() => open("replace")}>{t.team.replace}</Menu.Item>}
      {isYetToPlay && (isBeforeStart || team.isLatecomer) && (
        <ActionItem mutation={TeamRemoveDocument} variables={variables} confirm={t.team.removeWarning(team.name)}>
          {t.general.remove}
        </ActionItem>
      )}
    </>
  );
}
