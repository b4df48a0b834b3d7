import { Button, FileButton, List, Stack, Text, Title } from "@mantine/core";
import { modals } from "@mantine/modals";
import { notifications } from "@mantine/notifications";
import { type ReactNode, useRef } from "react";
import { useNavigate } from "react-router";
import { ChallongeImportDocument, ChallongePreviewDocument, type ChallongePreviewMutation } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { Figures } from "../ui/Figures";
import { copyToMemory } from "../ui/files";
import { formatDateTimeIn } from "../ui/format";

const PLACES_SHOWN = 8;
const messages = t.importing.challonge;

/** Asks for the files of a finished tournament, and opens the result of their dry run. */
export function ChallongeButton(): ReactNode {
  const [runDryRun, isBusy] = useAction(ChallongePreviewDocument, { skipsRefetch: true });
  const navigate = useNavigate();
  const reset = useRef<() => void>(null);
  async function loadFiles(chosen: File[]): Promise<void> {
    const [file, ...moreFiles] = await Promise.all(chosen.map(copyToMemory));
    reset.current?.();
    notifications.clean();
    const preview = file && (await runDryRun({ file, moreFiles }))?.preview;
    if (!preview) return;
    const open = (id: string) => void navigate(`/tournaments/${id}`);
    const review = <Review files={{ file, moreFiles }} preview={preview} onDone={open} />;
    modals.open({ title: t.importing.title(preview.name), children: review });
  }
  return (
    <FileButton accept=".json" multiple resetRef={reset} onChange={loadFiles}>
      {(props) => (
        <Button variant="default" loading={isBusy} {...props}>
          {messages.choose}
        </Button>
      )}
    </FileButton>
  );
}

interface Props {
  files: { file: File; moreFiles: File[] };
  preview: NonNullable<ChallongePreviewMutation["preview"]>;
  onDone: (id: string) => void;
}

function Review({ files, preview, onDone }: Props): ReactNode {
  const { visibility, startsAt, timeZone, ranking, leftOutNames, leftOutMatchCount } = preview;
  const [commit, isBusy] = useAction(ChallongeImportDocument, { skipsRefetch: true });
  async function submit(): Promise<void> {
    const made = (await commit(files))?.made;
    if (!made) return;
    modals.closeAll();
    onDone(made.tournament.id);
  }
  return (
    <Stack style={{ overflowWrap: "anywhere" }}>
      <Figures
        of={[
          [messages.started, startsAt && formatDateTimeIn(timeZone, startsAt)],
          [t.general.timeZone, timeZone],
          [t.tournament.settings.visibility, t.tournament.visibility[visibility]],
        ]}
      />
      <Title order={3}>{messages.ranking}</Title>
      <List>
        {ranking.slice(0, PLACES_SHOWN).map((name, index) => (
          <List.Item key={index}>{name}</List.Item>
        ))}
      </List>
      {ranking.length > PLACES_SHOWN && <Text>{t.general.andMore(ranking.length - PLACES_SHOWN)}</Text>}
      {leftOutNames.length > 0 && <Text size="sm">{messages.leftOutNames(leftOutNames.join(", "))}</Text>}
      {leftOutMatchCount > 0 && <Text size="sm">{messages.leftOutMatches(leftOutMatchCount)}</Text>}
      <Button loading={isBusy} onClick={submit}>
        {t.importing.submit(t.importing.teamCount(ranking.length))}
      </Button>
    </Stack>
  );
}
