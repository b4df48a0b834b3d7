import { useQuery } from "@apollo/client/react";
import {
  Button,
  Input,
  NativeSelect,
  SegmentedControl,
  SimpleGrid,
  Stack,
  TagsInput,
  Textarea,
  TextInput,
} from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { complain, problemOf } from "../api/errors";
import {
  HandDeleteDocument,
  HandEditDocument,
  HandSetCardsDocument,
  HandTextsDocument,
  type ReplayFragment,
  ShelvesDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { choices, type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { addDraft, dropDrafts, isStored, readDrafts } from "./drafts";
import { forget } from "./seen";
import { readStored } from "./store";

const joined = (cards: (string | null)[]) => (cards.some(Boolean) ? cards.map((card) => card ?? "??").join("") : "");

export function Editor({ hand, collectionId }: { hand: ReplayFragment; collectionId?: string }): ReactNode {
  const [{ id, players, board }, navigate] = [hand, useNavigate()];
  const [[edit], [setCards]] = [useAction(HandEditDocument), useAction(HandSetCardsDocument, { isLive: true })];
  const [tags, setTags] = useState(hand.tags);
  const shelves = useQuery(ShelvesDocument).data?.viewer;

  async function submit({ text }: Fields): Promise<void> {
    const typed = (name: string) => text(name).replace(/\s/g, "");
    const changed = players.filter(({ position, cards }) => typed(position) !== joined(cards));
    const cards = {
      players: changed.map(({ position }) => ({ position, cards: typed(position) || "????" })),
      board: typed("board") === joined(board) ? null : typed("board"),
    };
    if ((changed.length > 0 || cards.board !== null) && !(await setCards({ id, ...cards }))) return;
    const input = { title: text("title") || null, tags, ...(shelves && { collectionId: text("collection") || null }) };
    if (await edit({ id, input })) notifications.show({ message: t.common.saved });
  }
  async function openPad(): Promise<void> {
    const waiting = readDrafts().find((draft) => draft.hand?.id === id && !isStored(draft));
    const stored = waiting ? undefined : await readStored(id).catch((error) => complain(problemOf(error).message));
    if (waiting || stored) void navigate(`/hands/new/${waiting?.id ?? addDraft({ hand: stored! })}`);
  }
  function onDeleted(): void {
    dropDrafts((draft) => draft.hand?.id === id);
    void forget(id);
    void navigate("/hands", { replace: true });
  }
  const cardsInput = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };
  return (
    <Stack gap="sm">
      <Form submit={t.common.save} onSubmit={submit}>
        <TextInput name="title" label={t.hand.title} defaultValue={hand.title ?? ""} maxLength={100} />
        <TagsInput
          label={t.hand.tags}
          data={shelves?.handTags.map(({ name }) => name)}
          value={tags}
          onChange={setTags}
        />
        {shelves && <CollectionSelect collections={shelves.handCollections.nodes} chosen={collectionId} />}
        <SimpleGrid cols={3} spacing="xs">
          {players.map(({ position, positionLabel, cards }) => (
            <TextInput
              key={position}
              name={position}
              label={t.hand.cardsOf(positionLabel)}
              defaultValue={joined(cards)}
              {...cardsInput}
            />
          ))}
        </SimpleGrid>
        {board.length > 0 && (
          <TextInput name="board" label={t.hand.board} defaultValue={joined(board)} {...cardsInput} />
        )}
        <Input.Description>{t.hand.cardsHint}</Input.Description>
      </Form>
      <Button variant="default" onClick={openPad}>
        {t.hand.openPad}
      </Button>
      <ActionButton
        variant="default"
        mutation={HandDeleteDocument}
        variables={{ id }}
        options={{ isLive: true }}
        confirm={t.hand.deleteWarning}
        onDone={onDeleted}
      >
        {t.common.delete}
      </ActionButton>
    </Stack>
  );
}

/** An input named `collection`. */
export function CollectionSelect({
  collections,
  chosen,
}: {
  collections: { id: string; name: string }[];
  chosen?: string;
}): ReactNode {
  const options = collections.map(({ id, name }) => ({ value: id, label: name }));
  if (chosen && !options.some(({ value }) => value === chosen))
    options.push({ value: chosen, label: t.hand.sameCollection });
  return (
    <NativeSelect
      name="collection"
      label={t.hand.collection}
      data={[{ value: "", label: t.hand.noCollection }, ...options]}
      defaultValue={chosen}
    />
  );
}

export function Texts({ id }: { id: string }): ReactNode {
  const [format, setFormat] = useState("plainText");
  return (
    <Stack gap="sm">
      <SegmentedControl aria-label={t.hand.asText} data={choices(t.hand.formats)} value={format} onChange={setFormat} />
      <Loaded result={useQuery(HandTextsDocument, { variables: { id } })} pick={(data) => data.hand}>
        {(hand) => (
          <Textarea
            aria-label={t.hand.import.text}
            value={hand[format as keyof typeof t.hand.formats]}
            rows={12}
            readOnly
            onFocus={(event) => event.target.select()}
          />
        )}
      </Loaded>
    </Stack>
  );
}
