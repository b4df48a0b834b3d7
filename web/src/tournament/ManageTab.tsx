import { useQuery } from "@apollo/client/react";
import { Accordion, Button, Group, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { BracketDocument, TournamentCancelDocument, TournamentUpdateDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { AwardBadge } from "../badge/AwardBadge";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { Empty } from "../ui/Empty";
import { type Fields, Form, showSavedToast } from "../ui/Form";
import { Section } from "../ui/Page";
import { Integrations } from "../webhook/Integrations";
import { useTournament } from "./context";
import { Copy } from "./manage/Copy";
import { DeleteButton } from "./manage/DeleteButton";
import { Organisers } from "./manage/Organisers";
import { Stages } from "./plan/Stages";
import { readChanges, Settings, settingsOf } from "./Settings";
import { useUndoStart } from "./useUndoStart";

export function ManageTab(): ReactNode {
  const tournament = useTournament();
  const [update] = useAction(TournamentUpdateDocument);
  const [openPanel, setOpenPanel] = useState<string | null>(useLocation().hash.slice(1));
  const { id, status } = tournament;
  if (!tournament.viewerCanOrganise) return <Empty>{t.tournament.forOrganisers}</Empty>;

  const submit = (fields: Fields) => update({ id, input: readChanges(fields, tournament) }).then(showSavedToast);
  // A panel is drawn only while it is open, so that its queries wait until then.
  const panel = (value: string, title: string, content: ReactNode) => (
    <Accordion.Item value={value}>
      <Accordion.Control>{title}</Accordion.Control>
      <Accordion.Panel>{openPanel === value && content}</Accordion.Panel>
    </Accordion.Item>
  );
  return (
    <Stack maw={560} gap="xl">
      <Accordion variant="contained" order={2} value={openPanel} onChange={setOpenPanel}>
        {status !== "CANCELLED" && panel("stages", t.tournament.plan.all, <Stages />)}
        {panel("organisers", t.tournament.organisers.all, <Organisers />)}
        {(status === "RUNNING" || status === "COMPLETE") &&
          panel("badges", t.badge.all, <AwardBadge tournamentId={id} />)}
        {panel("copy", t.tournament.copy.title, <Copy />)}
      </Accordion>
      <Section title={t.tournament.settings.all}>
        <Form values={settingsOf(tournament)} submit={t.general.save} onSubmit={submit}>
          {(bind) => <Settings of={tournament} bind={bind} />}
        </Form>
      </Section>
      <Integrations id={id} />
      <Section title={t.tournament.overlay}>
        <Text size="sm" c="dimmed">
          {t.tournament.overlayHint}
        </Text>
        <CopyLink label={t.tournament.overlayLink} url={shareableUrl(`/tournaments/${id}/overlay`)} />
      </Section>
      <Group grow>
        {status === "RUNNING" && <UndoStartButton id={tournament.stages[0].id} />}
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
      <DeleteButton />
    </Stack>
  );
}

function UndoStartButton({ id }: { id: string }): ReactNode {
  const stage = useQuery(BracketDocument, { variables: { id } }).data?.stage;
  const [undoStart, isBusy] = useUndoStart(
    id,
    stage && "matches" in stage ? stage.matches : [],
    t.tournament.undoStart,
  );
  return (
    <Button variant="default" loading={isBusy} onClick={undoStart}>
      {t.tournament.undoStart}
    </Button>
  );
}
