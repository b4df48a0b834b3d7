import { useQuery } from "@apollo/client/react";
import { Button, FileButton, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { showError } from "../api/errors";
import { HandImportDocument, type HandImportMutation, TagsAndCollectionsDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { copyToMemory } from "../ui/files";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { randomKey } from "../ui/randomKey";
import { CollectionSelect } from "./Editor";
import { HandTiles } from "./HandTiles";
import { type TextError, LinesInput, Warnings } from "./Lines";

const MAX_BYTES = 5 << 20;
const HANDS_SHOWN = 5;
const messages = t.hand.import;

type Report = NonNullable<HandImportMutation["imported"]>;

/**
 * Returns a file's text, so that the user can correct an error in the text box. The result is empty unless the file is
 * UTF-8, because only the server decodes other encodings.
 */
async function readEditableText(file: File): Promise<string> {
  const text = await file.text();
  return text.includes("\ufffd") ? "" : text.replace(/\r\n?/g, "\n");
}

export function ImportPage(): ReactNode {
  const [text, setText] = useState("");
  const [textError, setTextError] = useState<TextError>();
  const [preview, setPreview] = useState<{ file: File; report: Report }>();
  const [imported, setImported] = useState<Report>();
  const [collectionId, setCollectionId] = useState("");
  // The key changes only with the text or the collection, so a retry after a lost response stores nothing twice.
  const [idempotencyKey, setKey] = useState(randomKey);
  const navigate = useNavigate();
  const reset = useRef<() => void>(null);
  const collections = useQuery(TagsAndCollectionsDocument).data?.viewer?.handCollections.nodes ?? [];
  const [send] = useAction(HandImportDocument, {
    skipsRefetch: true,
    recover: ({ code, message, line }, { file }) =>
      code &&
      readEditableText(file).then((text) => {
        setPreview(undefined);
        setTextError({ text, message: text ? message : `${message} ${messages.mendTheFile}`, line });
        return null;
      }),
  });

  function change(next: string): void {
    setText(next);
    setKey(randomKey());
  }
  async function runDryRun(file: File): Promise<Report | null | undefined> {
    setTextError(undefined);
    return (await send({ file, dryRun: true }))?.imported;
  }
  async function store(file: File): Promise<void> {
    const report = (await send({ file, collectionId: collectionId || null, dryRun: false, idempotencyKey }))?.imported;
    if (report?.hands.length === 1)
      void navigate(`/hands/${report.hands[0].id}`, { state: { warnings: report.warnings } });
    else if (report) setImported(report);
  }

  async function loadFile(chosen?: File | null): Promise<void> {
    if (!chosen) return;
    if (chosen.size > MAX_BYTES) return showError(messages.tooLarge);
    const file = await copyToMemory(chosen);
    reset.current?.();
    change((await readEditableText(file)) || text);
    setImported(undefined);
    const report = await runDryRun(file);
    if (report) setPreview({ file, report });
  }
  // Drops are caught on the whole window, because a file that misses the box would make the browser leave the page.
  const preventFileNavigation = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") && event.preventDefault();
  useWindowEvent("dragover", preventFileNavigation);
  useWindowEvent("drop", (event) => {
    preventFileNavigation(event);
    void loadFile(event.dataTransfer?.files[0]);
  });

  async function submit(): Promise<void> {
    const file = new File([text], "hands.txt");
    const report = await runDryRun(file);
    // A single typed hand is stored and opened without a review, because it can be edited on its own page.
    if (report?.hands.length === 1) await store(file);
    else if (report) setPreview({ file, report });
  }

  const collectionSelect = collections.length > 0 && (
    <CollectionSelect
      collections={collections}
      value={collectionId}
      onChange={(event) => {
        setCollectionId(event.target.value);
        setKey(randomKey());
      }}
    />
  );
  if (imported) {
    return (
      <Page title={t.hand.paste}>
        <Text role="status">{messages.stored(imported.hands.length)}</Text>
        <Warnings warnings={imported.warnings} />
        <HandTiles hands={imported.hands} />
      </Page>
    );
  }
  if (preview) {
    const { hands, warnings } = preview.report;
    const first = hands.slice(0, HANDS_SHOWN);
    const names = new Set(first.flatMap(({ players }) => players.flatMap(({ name }) => name ?? [])));
    return (
      <Page title={messages.check} isNarrow>
        <Warnings warnings={warnings} />
        <div inert>
          <HandTiles hands={first} />
        </div>
        {hands.length > first.length && <Text>{t.general.andMore(hands.length - first.length)}</Text>}
        {names.size > 0 && <Text size="sm">{messages.names([...names].join(", "))}</Text>}
        <Form submit={messages.storeAll(hands.length)} onSubmit={() => store(preview.file)}>
          {collectionSelect}
        </Form>
        <Button variant="default" onClick={() => setPreview(undefined)}>
          {t.general.notNow}
        </Button>
      </Page>
    );
  }
  return (
    <Page title={t.hand.paste} isNarrow>
      <Form submit={messages.submit} onSubmit={submit}>
        <LinesInput
          label={messages.text}
          description={messages.hint}
          placeholder={messages.example}
          rows={12}
          required
          withAsterisk={false}
          value={text}
          onChange={(event) => change(event.target.value)}
          textError={textError}
        />
        <FileButton resetRef={reset} onChange={loadFile}>
          {(props) => (
            <Button variant="default" {...props}>
              {messages.file}
            </Button>
          )}
        </FileButton>
        {collectionSelect}
      </Form>
    </Page>
  );
}
