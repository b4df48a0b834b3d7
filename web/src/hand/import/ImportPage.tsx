import { Button, FileButton, SimpleGrid, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useNavigate } from "react-router";
import { askForName } from "../../account/askForName";
import { showError, toApiError } from "../../api/errors";
import type { HandImportChoicesInput } from "../../api/generated";
import { getToken } from "../../api/token";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { randomKey } from "../../ui/randomKey";
import { PASTED_TEXT_KEY } from "../drafts";
import { LinesInput, type TextError, Warnings } from "../Lines";
import { type Part, partsOf } from "./parts";
import { isAboutText, preview, type Tally, textBefore } from "./requests";
import { type Reading, Review } from "./Review";

/** The longest text that is kept through a reload, or shown in the box when it comes from a file. */
const MAX_KEPT_LENGTH = 500_000;
const messages = t.hand.import;

const asFile = (text: string) => new File([text], "");

/** What is kept through a reload. With the same `key`, a text whose answer was lost is not stored twice. */
interface Pasted {
  text: string;
  key: string;
  /** Set once the text has been read. */
  choices?: HandImportChoicesInput;
}

function loadPasted(): Pasted {
  return JSON.parse(localStorage.getItem(PASTED_TEXT_KEY) ?? "null") ?? { text: "", key: randomKey() };
}

function savePasted(pasted: Pasted): void {
  if (pasted.text.length > MAX_KEPT_LENGTH) localStorage.removeItem(PASTED_TEXT_KEY);
  else localStorage.setItem(PASTED_TEXT_KEY, JSON.stringify(pasted));
}

export function ImportPage(): ReactNode {
  const [text, setText] = useState(() => loadPasted().text);
  const [textError, setTextError] = useState<TextError>();
  const [reading, setReading] = useState<Reading>();
  const [stored, setStored] = useState<Tally>();
  const [isOpening, setOpening] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const navigate = useNavigate();
  const reset = useRef<() => void>(null);
  /** Counts the changes to the input, so that a slow answer about an earlier one is ignored. */
  const version = useRef(0);
  const review = useRef<HTMLDivElement>(null);
  const shownParts = reading?.isPartial ? undefined : reading?.parts;
  // On a phone the review is beneath the form, and out of sight.
  useEffect(() => {
    if (shownParts && review.current!.getBoundingClientRect().top > innerHeight / 2) review.current!.scrollIntoView();
  }, [shownParts]);

  function change(next: string): void {
    version.current++;
    setText(next);
    setReading(undefined);
    savePasted({ text: next, key: randomKey() });
  }

  /** Shows the first part that has a readable hand, or else why the first part has none. */
  async function read(parts: Part[], choices: HandImportChoicesInput = {}, isPartial = false): Promise<void> {
    if (!getToken() && !(await askForName())) return;
    const asked = ++version.current;
    const refusals: TextError[] = [];
    if (!isPartial) setTextError(undefined);
    const pasted = loadPasted();
    const isInBox = parts.length === 1 && parts[0].text === pasted.text;
    // A PokerNow log goes first, because it may have to ask who the hero is.
    const isLog = ({ file }: Part) => Number(file.name.endsWith(".csv"));
    for (const { file, text = "" } of parts.toSorted((a, b) => isLog(b) - isLog(a))) {
      const found = await preview(file, choices).catch(toApiError);
      if (asked !== version.current) return;
      if ("hands" in found) {
        if (isInBox) savePasted({ ...pasted, choices });
        return setReading({ parts, choices, preview: found, isPartial, key: isInBox ? pasted.key : randomKey() });
      }
      if (!isAboutText(found)) return showError(found.message);
      refusals.push(isInBox ? { ...found, text } : { text: "", message: messages.inFile(file.name, found.message) });
    }
    if (isPartial) return;
    setTextError(refusals[0]);
    const before = refusals[0].column ? textBefore(refusals[0]) : "";
    if (before) await read([{ file: asFile(before), lineOffset: 0 }], {}, true);
  }

  async function open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    setOpening(true);
    const parts = await partsOf(files).catch(({ message }: Error) => showError(message));
    reset.current?.();
    if (parts) {
      const [{ text: own }] = parts;
      // A file goes into the box, where it can be corrected, unless that would replace what the user typed.
      if (
        parts.length === 1 &&
        own &&
        own.length <= MAX_KEPT_LENGTH &&
        (!text.trim() || (text === reading?.parts[0].text && reading.parts[0].file.name))
      )
        change(own);
      setStored(undefined);
      setReading(undefined);
      await read(parts);
    }
    setOpening(false);
  }
  // Drops are caught on the whole window, because a file that misses the box would make the browser leave the page.
  const preventFileNavigation = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") && event.preventDefault();
  useWindowEvent("dragover", preventFileNavigation);
  useWindowEvent("drop", (event) => {
    preventFileNavigation(event);
    void open([...(event.dataTransfer?.files ?? [])]);
  });

  function finish(tally: Tally): void {
    const { ids, leftOut, duplicates, warnings } = tally;
    // The text stays for as long as any of it is not stored.
    if (leftOut.length === 0 && !reading?.isPartial && reading?.parts[0].text === text) change("");
    if (ids.length === 1 && leftOut.length + duplicates === 0)
      void navigate(`/hands/${ids[0]}`, { state: { warnings } });
    else setStored(tally);
  }

  if (stored) {
    const { ids, duplicates, leftOut, warnings } = stored;
    return (
      <Page title={t.hand.paste} isNarrow>
        <Text role="status">
          {messages.stored(ids.length - duplicates)} {duplicates > 0 && messages.duplicates(duplicates)}
        </Text>
        <Button component={Link} to="/hands">
          {messages.seeThem}
        </Button>
        <Warnings warnings={leftOut} title={messages.leftOut(leftOut.length)} color="orange" />
        <Warnings warnings={warnings} />
      </Page>
    );
  }
  return (
    <Page title={t.hand.paste}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl">
        <Form submit={messages.read} onSubmit={async () => read(await partsOf([asFile(text)]), loadPasted().choices)}>
          <LinesInput
            label={messages.text}
            description={messages.hint}
            placeholder={messages.example}
            rows={10}
            required
            withAsterisk={false}
            value={text}
            onChange={(event) => change(event.target.value)}
            textError={textError}
          />
          <FileButton multiple resetRef={reset} onChange={open}>
            {(props) => (
              <Button variant="default" loading={isOpening} {...props}>
                {messages.file}
              </Button>
            )}
          </FileButton>
        </Form>
        <div ref={review} inert={isChoosing} style={{ opacity: isChoosing ? 0.5 : 1 }}>
          {reading && (
            <Review
              key={reading.key}
              reading={reading}
              onChoose={(choices) => {
                setChoosing(true);
                void read(reading.parts, choices, reading.isPartial).finally(() => setChoosing(false));
              }}
              onStored={finish}
            />
          )}
        </div>
      </SimpleGrid>
    </Page>
  );
}
