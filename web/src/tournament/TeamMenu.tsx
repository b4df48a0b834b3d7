import { useQuery } from "@apollo/client/react";
import { Menu, Stack } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import {
  ClaimsDocument,
  TeamCheckInDocument,
  TeamCheckOutDocument,
  TeamDisqualifyDocument,
  TeamReinstateDocument,
  TeamRemoveDocument,
  type TeamRowFragment,
} from "../api/generated";
import { t } from "../messages";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { CopyLink } from "../ui/CopyLink";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { offerReset, useTournament } from "./context";
import { inviteUrl } from "./JoinPage";

/** The organiser's menu of actions on a team. */
export function TeamMenu({ team }: { team: TeamRowFragment }): ReactNode {
  const { status, checkIn } = useTournament();
  const variables = { id: team.id };
  const isBeforeStart = status === "REGISTRATION";
  return (
    <OptionsMenu of={team.name}>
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
      <Menu.Item onClick={() => modals.open({ title: team.name, children: <Links id={team.id} /> })}>
        {t.team.links}
      </Menu.Item>
      {isBeforeStart && (
        <ActionItem mutation={TeamRemoveDocument} variables={variables} confirm={t.team.removeWarning(team.name)}>
          {t.general.remove}
        </ActionItem>
      )}
      {status === "RUNNING" && !team.departure && (
        <ActionItem
          mutation={TeamDisqualifyDocument}
          variables={variables}
          confirm={t.team.departureWarning(team.name)}
        >
          {t.team.disqualify}
        </ActionItem>
      )}
      {team.departure && (
        <ActionItem mutation={TeamReinstateDocument} variables={variables} options={{ recover: offerReset }}>
          {t.team.reinstate}
        </ActionItem>
      )}
    </OptionsMenu>
  );
}

/** Shows a team's links: a claim link for each player who was entered by name, and the invitation link. */
function Links({ id }: { id: string }): ReactNode {
  return (
    <Loaded
      result={useQuery(ClaimsDocument, { variables: { id } })}
      pick={({ team }) => (team && "claims" in team ? team : null)}
    >
      {({ claims, inviteCode }) => (
        <Stack>
          {claims?.map(({ player, url }) => (
            <CopyLink key={player.id} label={t.team.claimFor(player.name)} url={url} />
          ))}
          {inviteCode && <CopyLink label={t.team.invite} url={inviteUrl(inviteCode)} />}
          {!claims?.length && !inviteCode && <Empty>{t.team.noLinks}</Empty>}
        </Stack>
      )}
    </Loaded>
  );
}
