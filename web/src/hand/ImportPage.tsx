import { useQuery } from "@apollo/client/react";
import { Button, FileButton, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { complain } from "../api/errors";
import { HandImportDocument, type HandImportMutation, ShelvesDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { type Fields, Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { CollectionSelect } from "./Editor";
import { HandTiles } from "./HandTiles";
import { type Fault, LinesInput, Warnings } from "./Lines";

const MAX_BYTES = 5 << 20;
const words = t.hand.import;

/** In the encodings that the server takes. It is read here, so that a fault can be shown in it and mended. */
function decode(bytes: Uint8Array): string {
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function ImportPage(): ReactNode {
  const [[text, setText], [fault, setFault]] = [useState(""), useState<Fault>()];
  const [imported, setImported] = useState<HandImportMutation["imported"]>(null);
  const [navigate, reset] = [useNavigate(), useRef<() => void>(null)];
  const collections = useQuery(ShelvesDocument).data?.viewer?.handCollections.nodes ?? [];
  const [send] = useAction(HandImportDocument, {
    isLive: true,
    recover: ({ code, message, line }) => code && Promise.resolve(setFault({ text, message, line })).then(() => null),
  });

  async function take(file?: File | null): Promise<void> {
    if (!file) return;
    if (file.size > MAX_BYTES) return complain(words.tooLarge);
    setText(decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n"));
    setFault(undefined);
    setImported(null);
    reset.current?.();
  }
  // A file that misses the box would otherwise take the browser away from the page.
  const catching = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  useWindowEvent("dragover", catching);
  useWindowEvent("drop", (event) => {
    catching(event);
    void take(event.dataTransfer?.files[0]);
  });

  async function submit(fields: Fields): Promise<void> {
    setFault(undefined);
    const data = await send({ file: new File([text], "hands.txt"), collectionId: fields.text("collection") || null });
    const { hands, warnings } = data?.imported ?? {};
    if (hands?.length === 1) void navigate(`/hands/${hands[0].id}`, { state: { warnings } });
    else setImported(data?.imported ?? null);
  }
  if (imported) {
    return (
      <Page title={t.hand.paste}>
        <Text role="status">{words.stored(imported.hands.length)}</Text>
        <Warnings warnings={imported.warnings} />
        <HandTiles hands={imported.hands} />
      </Page>
    );
  }
  return (
    <Page title={t.hand.paste} isNarrow>
      <Form submit={words.submit} onSubmit={submit}>
        <LinesInput
          label={words.text}
          description={words.hint}
          placeholder={words.example}
          rows={12}
          required
          withAsterisk={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
          fault={fault}
        />
        <FileButton resetRef={reset} onChange={take}>
          {(props) => (
            <Button variant="default" {...props}>
              {words.file}
            </Button>
          )}
        </FileButton>
        {collections.length > 0 && <CollectionSelect name="collection" collections={collections} />}
      </Form>
    </Page>
  );
}
