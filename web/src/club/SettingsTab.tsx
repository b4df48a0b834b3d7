import { useQuery } from "@apollo/client/react";
import { Accordion, Anchor, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { ClubDeleteDocument, ClubEventsDocument } from "../api/generated";
import { t } from "../messages";
import { accordionItem } from "../ui/accordionItem";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Integrations } from "../webhook/Integrations";
import { type Club, useClub } from "./context";

export function ClubSettingsTab(): ReactNode {
  const club = useClub();
  if (!club.isAdmin) return <Empty>{t.club.forAdmins}</Empty>;
  return (
    <Stack maw={560}>
      <Integrations id={club.id} />
      <Accordion variant="separated" keepMounted={false}>
        {accordionItem(t.club.delete, <DeleteClub club={club} />)}
      </Accordion>
    </Stack>
  );
}

/** Deletes an empty club. While the club has tournaments, it links to the pages on which they can be deleted. */
function DeleteClub({ club: { id, name } }: { club: Club }): ReactNode {
  const navigate = useNavigate();
  return (
    <Loaded result={useQuery(ClubEventsDocument, { variables: { id } })} pick={(data) => data.club}>
      {({ pokerTournaments, tournaments }) => {
        const remaining = [
          ...pokerTournaments.nodes.map((it) => ({ name: it.name, path: `/poker/${it.id}/settings` })),
          ...tournaments.nodes.map((it) => ({ name: it.name, path: `/tournaments/${it.id}/manage` })),
        ];
        return (
          <Stack gap="sm">
            <Text size="sm">{remaining.length > 0 ? t.club.isNotEmpty : t.club.deleteHint}</Text>
            {remaining.map(({ name, path }) => (
              <Anchor key={path} component={Link} to={path}>
                {name}
              </Anchor>
            ))}
            {remaining.length === 0 && (
              <ActionButton
                mutation={ClubDeleteDocument}
                variables={{ id }}
                options={{ skipsRefetch: true }}
                confirm={t.club.deleteWarning(name)}
                onDone={() => navigate("/clubs", { replace: true })}
              >
                {t.account.deleteForGood}
              </ActionButton>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
