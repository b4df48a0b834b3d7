import { useQuery } from "@apollo/client/react";
import { Code, NativeSelect, Progress, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { showError, toApiError } from "../../api/errors";
import { type HandImportChoicesInput, TagsAndCollectionsDocument } from "../../api/generated";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { AssumedCards } from "../AssumedCards";
import { AssumedContext } from "../Cards";
import { CollectionSelect } from "../Editor";
import { HandTiles } from "../HandTiles";
import { Notes, Warnings } from "../Lines";
import type { Part } from "./parts";
import { NOTHING_STORED, type Preview, storeNext, type Tally } from "./requests";

const HANDS_SHOWN = 3;
const messages = t.hand.import;

/** A dry run, with what is needed to store the same. */
export interface Reading {
  parts: Part[];
  choices: HandImportChoicesInput;
  /** The hands of the first part that has any. */
  preview: Preview;
  /** Whether the hand is only what came before the words that were refused. */
  isPartial?: boolean;
  /** The idempotency key for storing this reading. */
  key: string;
}

interface Props {
  reading: Reading;
  onChoose: (choices: HandImportChoicesInput) => void;
  onStored: (tally: Tally) => void;
}

/** Shows hands as they were understood, and stores them. */
export function Review({ reading, onChoose, onStored }: Props): ReactNode {
  const { parts, choices, preview, isPartial, key } = reading;
  const { hands, warnings, leftOut, duplicateCount } = preview;
  const [hand] = hands;
  const collections = useQuery(TagsAndCollectionsDocument).data?.viewer?.handCollections.nodes ?? [];
  const [collectionId, setCollectionId] = useState("");
  const [tally, setTally] = useState<Tally>();
  const isSingle = parts.length === 1 && hands.length === 1;
  const names = [...new Set(hands.flatMap(({ players }) => players.flatMap(({ name }) => name ?? [])))];

  async function store(): Promise<void> {
    let done = tally ?? NOTHING_STORED;
    try {
      for (setTally(done); done.partsDone < parts.length; setTally(done))
        done = await storeNext(parts, done, { key, collectionId: collectionId || null, choices });
      onStored(done);
    } catch (error) {
      showError(toApiError(error).message);
    }
  }
  const submit = parts.length > 1 ? messages.storeAll : messages.store(hands.length);
  return (
    <Stack component="section" aria-labelledby="understood" gap="sm" miw={0}>
      <Title order={2} id="understood">
        {isPartial ? messages.soFar : messages.understood}
      </Title>
      {parts.length > 1 && <Text size="sm">{messages.firstOfMany(new Set(parts.map((it) => it.file.name)).size)}</Text>}
      {parts.length === 1 && parts[0].file.name && <Text size="sm">{messages.fromFile(parts[0].file.name)}</Text>}
      <AssumedContext value={isSingle ? hand.assumedCards : []}>
        <div inert>
          <HandTiles hands={hands.slice(0, HANDS_SHOWN)} />
        </div>
      </AssumedContext>
      {hands.length > HANDS_SHOWN && <Text>{t.general.andMore(hands.length - HANDS_SHOWN)}</Text>}
      {isSingle && (
        <AssumedCards
          assumed={hand.assumedCards}
          used={[...hand.board, ...hand.reruns.flat(), ...hand.players.flatMap(({ cards }) => cards)]}
          onSwap={(from, to) => onChoose({ ...choices, swaps: [...(choices.swaps ?? []), { from, to }] })}
        />
      )}
      {hands.slice(0, parts.length === 1 && hands.length <= HANDS_SHOWN ? HANDS_SHOWN : 1).map(({ id, plainText }) => (
        <Code key={id} block style={{ whiteSpace: "pre-wrap" }}>
          {plainText.replace(/^#.*\n/gm, "").replace(/\n{3,}/g, "\n\n")}
        </Code>
      ))}
      {isSingle && <Notes notes={hand.notes} />}
      <Warnings warnings={leftOut} title={messages.leftOut(leftOut.length)} color="orange" />
      <Warnings warnings={warnings} />
      {duplicateCount > 0 && <Text>{messages.duplicates(duplicateCount)}</Text>}
      {names.length > 0 && (choices.hero || hands.some(({ hero }) => !hero)) && (
        <NativeSelect
          label={messages.hero}
          data={[{ value: "", label: messages.noHero }, ...names]}
          value={choices.hero ?? ""}
          onChange={(event) => onChoose({ ...choices, hero: event.target.value || null })}
        />
      )}
      <Form submit={tally?.partsDone ? messages.storeRest : submit} onSubmit={store}>
        {collections.length > 0 && (
          <CollectionSelect
            collections={collections}
            value={collectionId}
            onChange={(event) => setCollectionId(event.target.value)}
          />
        )}
        {tally && parts.length > 1 && (
          <>
            <Progress aria-label={t.video.progress} value={(100 * tally.partsDone) / parts.length} />
            <Text size="sm">{messages.stored(tally.ids.length - tally.duplicates)}</Text>
          </>
        )}
      </Form>
    </Stack>
  );
}
