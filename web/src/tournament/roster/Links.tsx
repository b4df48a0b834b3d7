import { useQuery } from "@apollo/client/react";
import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import {
  ClaimResetDocument,
  ClaimsDocument,
  TeamResetInviteCodeDocument,
  type TeamRowFragment,
} from "../../api/generated";
import { t } from "../../messages";
import { ActionButton } from "../../ui/ActionButton";
import { CopyLink } from "../../ui/CopyLink";
import { Empty } from "../../ui/Empty";
import { Loaded } from "../../ui/Loaded";
import { inviteUrl } from "../JoinPage";

/** Shows a team's links: a claim link for each player who was entered by name, and the invitation link. */
export function Links({ team: { id, players } }: { team: TeamRowFragment }): ReactNode {
  return (
    <Loaded
      result={useQuery(ClaimsDocument, { variables: { id } })}
      pick={({ team }) => (team && "claims" in team ? team : null)}
    >
      {({ claims, inviteCode }) => (
        <Stack>
          {!claims?.length && !inviteCode && <Empty>{t.team.noLinks}</Empty>}
          {players.map(({ id: playerId, name }) => {
            const url = claims?.find(({ player }) => player.id === playerId)?.url;
            return (
              <Stack key={playerId} gap={4}>
                {url && <CopyLink label={t.team.claimFor(name)} url={url} />}
                <ActionButton
                  variant={url ? "subtle" : "default"}
                  mutation={ClaimResetDocument}
                  variables={{ id, playerId }}
                  confirm={url ? t.team.newLinkWarning : t.team.takeBackWarning(name)}
                >
                  {url ? t.team.newClaim(name) : t.team.takeBack(name)}
                </ActionButton>
              </Stack>
            );
          })}
          {inviteCode && <Invitation teamId={id} code={inviteCode} />}
        </Stack>
      )}
    </Loaded>
  );
}

export function Invitation({ teamId, code }: { teamId: string; code: string }): ReactNode {
  return (
    <Stack gap={4}>
      <CopyLink label={t.team.invite} url={inviteUrl(code)} />
      <ActionButton
        variant="subtle"
        mutation={TeamResetInviteCodeDocument}
        variables={{ id: teamId }}
        confirm={t.team.newLinkWarning}
      >
        {t.team.newInvitation}
      </ActionButton>
    </Stack>
  );
}
