import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { TournamentCancelDocument, TournamentUndoStartDocument, TournamentUpdateDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { Empty } from "../ui/Empty";
import { type Fields, Form, showSavedToast } from "../ui/Form";
import { Section } from "../ui/Page";
import { useTournament } from "./context";
import { readSettings, Settings, settingsOf } from "./Settings";

export function ManageTab(): ReactNode {
  const tournament = useTournament();
  const [update] = useAction(TournamentUpdateDocument);
  const { id, status } = tournament;
  if (!tournament.viewerCanOrganise) return <Empty>{t.tournament.forOrganisers}</Empty>;

  function submit(fields: Fields): Promise<unknown> {
    const { checkIn, ...changes } = fields.changed(readSettings(fields, tournament));
    const input = checkIn ? { ...changes, checkInOpensAt: checkIn.opensAt } : { ...changes, checkIn };
    return update({ id, input }).then(showSavedToast);
  }
  return (
    <Stack maw={560} gap="xl">
      <Section title={t.tournament.settings.all}>
        <Form values={settingsOf(tournament)} submit={t.general.save} onSubmit={submit}>
          {(bind) => <Settings of={tournament} bind={bind} />}
        </Form>
      </Section>
      <Section title={t.tournament.overlay}>
        <Text size="sm" c="dimmed">
          {t.tournament.overlayHint}
        </Text>
        <CopyLink label={t.tournament.overlayLink} url={shareableUrl(`/tournaments/${id}/overlay`)} />
      </Section>
      <Group grow>
        {status === "RUNNING" && (
          <ActionButton
            variant="default"
            mutation={TournamentUndoStartDocument}
            variables={{ id }}
            confirm={t.tournament.undoStartWarning}
          >
            {t.tournament.undoStart}
          </ActionButton>
        )}
        {(status === "REGISTRATION" || status === "RUNNING") && (
          <ActionButton
            variant="default"
            mutation={TournamentCancelDocument}
            variables={{ id }}
            confirm={t.tournament.cancelWarning}
          >
            {t.tournament.cancel}
          </ActionButton>
        )}
      </Group>
    </Stack>
  );
}
