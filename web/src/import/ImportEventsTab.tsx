import { Button, FileButton, NativeSelect, Stack, Text } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import { Link } from "react-router";
import { showError } from "../api/errors";
import {
  EventsImportDocument,
  type EventsImportMutation,
  type NameChoiceInput,
  type TournamentVisibility,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { useClub } from "../club/context";
import { choicesFor } from "../club/names/NameChoices";
import { NameReview } from "../club/names/NameReview";
import { t } from "../messages";
import { useSeasonChoices } from "../season/useSeasonChoices";
import { Banner } from "../ui/Banner";
import { Empty } from "../ui/Empty";
import { copyToMemory } from "../ui/files";
import { type Fields, Form, selectOptions } from "../ui/Form";
import { Section } from "../ui/Page";
import { ImportedEvents } from "./ImportedEvents";

const MAX_FILES = 100;
const messages = t.importing.events;

type Report = NonNullable<EventsImportMutation["report"]>;
/** A dry run of the chosen files, or what their import did. */
type Step = { kind: "preview"; files: File[]; report: Report } | { kind: "done"; seasonId?: string; report: Report };

const countImported = ({ events }: Report) => events.filter(({ status }) => status === "IMPORTED").length;

export function ImportEventsTab(): ReactNode {
  return useClub().isStaff ? <ImportEvents /> : <Empty>{t.club.forStaff}</Empty>;
}

function ImportEvents(): ReactNode {
  const { id } = useClub();
  const [runDryRun, isReading] = useAction(EventsImportDocument, { skipsRefetch: true });
  const [commit] = useAction(EventsImportDocument);
  const [step, setStep] = useState<Step>();
  const [choices, setChoices] = useState<NameChoiceInput[]>([]);
  const reset = useRef<() => void>(null);

  async function preview(chosen: File[]): Promise<void> {
    const files = await Promise.all(chosen.slice(0, MAX_FILES + 1).map(copyToMemory));
    // Resetting the input lets the user choose the same files again after correcting them.
    reset.current?.();
    if (files.length > MAX_FILES) return showError(messages.tooMany(MAX_FILES));
    const report = files.length > 0 && (await runDryRun({ id, files, dryRun: true }))?.report;
    if (report) setStep({ kind: "preview", files, report });
  }
  async function submit({ text }: Fields): Promise<void> {
    if (step?.kind !== "preview") return;
    const seasonId = text("seasonId") || undefined;
    const visibility = (text("visibility") || undefined) as TournamentVisibility | undefined;
    const names = choicesFor(step.report.names, choices);
    const report = (await commit({ id, files: step.files, seasonId, visibility, names, dryRun: false }))?.report;
    if (report) setStep({ kind: "done", seasonId, report });
  }

  return (
    <Stack maw={560}>
      <Section title={messages.title}>
        <Text size="sm" c="dimmed">
          {messages.hint(MAX_FILES)}
        </Text>
        <FileButton accept=".json" multiple resetRef={reset} onChange={preview}>
          {(props) => (
            <Button variant={step ? "default" : "filled"} loading={isReading} {...props}>
              {step ? messages.chooseOthers : messages.choose}
            </Button>
          )}
        </FileButton>
        {step && <ImportedEvents events={step.report.events} isPreview={step.kind === "preview"} />}
        {step?.kind === "done" && (
          <Banner
            title={messages.done(countImported(step.report))}
            action={
              step.seasonId && (
                <Button component={Link} to={`/seasons/${step.seasonId}`}>
                  {messages.toSeason}
                </Button>
              )
            }
          />
        )}
        {step?.kind === "preview" && (
          <Options report={step.report} choices={choices} onChoose={setChoices} onSubmit={submit} />
        )}
      </Section>
    </Stack>
  );
}

interface OptionsProps {
  report: Report;
  choices: NameChoiceInput[];
  onChoose: (choices: NameChoiceInput[]) => void;
  onSubmit: (fields: Fields) => Promise<void>;
}

/** The form under a dry run. Events that the club already has are not imported again, but they do join the season. */
function Options({ report, choices, onChoose, onSubmit }: OptionsProps): ReactNode {
  const seasons = useSeasonChoices(useClub().id);
  const count = countImported(report);
  const mayJoinSeason = seasons.options.length > 0 && report.events.some(({ status }) => status === "DUPLICATE");
  if (count === 0 && !mayJoinSeason) return <Empty>{messages.nothing}</Empty>;
  return (
    <Form submit={count > 0 ? t.importing.submit(messages.count(count)) : messages.addToSeason} onSubmit={onSubmit}>
      {count === 0 && <Text size="sm">{messages.onlyDuplicates}</Text>}
      <NameReview names={report.names} choices={choices} onChange={onChoose} />
      <NativeSelect
        key={seasons.currentId}
        name="seasonId"
        label={t.season.one}
        data={[...(count > 0 ? [{ value: "", label: messages.noSeason }] : []), ...seasons.options]}
        defaultValue={seasons.currentId}
      />
      {count > 0 && (
        <NativeSelect
          name="visibility"
          label={t.tournament.settings.visibility}
          data={[{ value: "", label: messages.sameVisibility }, ...selectOptions(t.tournament.visibility)]}
        />
      )}
    </Form>
  );
}
