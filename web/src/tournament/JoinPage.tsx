import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import { TeamJoinDocument } from "../api/generated";
import { t } from "../messages";
import { absolute } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { Page } from "../ui/Page";

/** The code is in the fragment, which stays out of logs. */
export function inviteUrl(code: string): string {
  return absolute(`/join#${code}`);
}

export function JoinPage(): ReactNode {
  const [code, navigate] = [useLocation().hash.slice(1), useNavigate()];
  return (
    <Page title={t.team.join} isNarrow>
      <Text>{t.team.invited}</Text>
      <ActionButton
        mutation={TeamJoinDocument}
        variables={{ code }}
        onDone={({ teamJoin }) => navigate(`/tournaments/${teamJoin?.team.tournament.id}/team`, { replace: true })}
      >
        {t.team.join}
      </ActionButton>
    </Page>
  );
}
