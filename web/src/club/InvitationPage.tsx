import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import { ClubJoinDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Page } from "../ui/Page";

export function InvitationPage(): ReactNode {
  const navigate = useNavigate();
  return (
    <Page title={t.club.join} isNarrow>
      <Text>{t.club.invited}</Text>
      <ActionButton
        mutation={ClubJoinDocument}
        variables={{ code: useLocation().hash.slice(1) }}
        options={{ skipsRefetch: true }}
        onDone={(data) => navigate(`/clubs/${data.clubJoin?.club.id}`, { replace: true })}
      >
        {t.club.join}
      </ActionButton>
    </Page>
  );
}
