import { ActionIcon, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import { Keyboard, Mic } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { showError } from "../../api/errors";
import { t } from "../../messages";
import { type Fields, Form } from "../../ui/Form";

/** The browser's `SpeechRecognition`, which TypeScript has no types for yet. */
interface Recogniser {
  lang: string;
  onresult: (event: { results: SpeechRecognitionResultList }) => void;
  onerror: (event: { error: string }) => void;
  onend: () => void;
  start(): void;
  stop(): void;
  abort(): void;
}

const speech = window as { SpeechRecognition?: new () => Recogniser; webkitSpeechRecognition?: new () => Recogniser };
const Recognition = speech.SpeechRecognition ?? speech.webkitSpeechRecognition;

interface Props {
  /** What has been typed of a line so far. */
  typed?: string;
  onType: (text: string) => void;
  onLine: (text: string) => void;
}

function LineForm({ typed, onType, onLine }: Props): ReactNode {
  async function submit(fields: Fields): Promise<void> {
    fields.lines("line").forEach((line) => onLine(line));
    modals.closeAll();
  }
  return (
    <Form submit={t.general.add} onSubmit={submit}>
      <TextInput
        name="line"
        aria-label={t.pad.typeLine}
        description={t.pad.lineHint}
        autoComplete="off"
        required
        data-autofocus
        defaultValue={typed}
        onChange={(event) => onType(event.target.value)}
      />
    </Form>
  );
}

/** Takes a line from the keyboard, or by voice where the browser can. */
export function LineButtons({ typed, onType, onLine }: Props): ReactNode {
  const [activeRecogniser, setActiveRecogniser] = useState<Recogniser>();
  useEffect(() => () => activeRecogniser?.abort(), [activeRecogniser]);

  function listen(recogniser: Recogniser): void {
    // The server parses only English, so this picks the user's own variety of English if they have one.
    recogniser.lang = navigator.languages.find((it) => it.startsWith("en")) ?? "en-US";
    recogniser.onresult = ({ results }) => onLine(results[0][0].transcript);
    recogniser.onerror = ({ error }) => error !== "aborted" && showError(t.pad.notHeard);
    recogniser.onend = () => setActiveRecogniser(undefined);
    recogniser.start();
    setActiveRecogniser(recogniser);
  }
  return (
    <>
      <ActionIcon
        variant="default"
        size="input-sm"
        aria-label={t.pad.typeLine}
        onClick={() => modals.open({ title: t.pad.typeLine, children: <LineForm {...{ typed, onType, onLine }} /> })}
      >
        <Keyboard size={18} />
      </ActionIcon>
      {Recognition && (
        <ActionIcon
          variant={activeRecogniser ? "filled" : "default"}
          size="input-sm"
          aria-label={activeRecogniser ? t.pad.listening : t.pad.dictate}
          onClick={() => (activeRecogniser ? activeRecogniser.stop() : listen(new Recognition()))}
        >
          <Mic size={18} />
        </ActionIcon>
      )}
    </>
  );
}
