import { useQuery } from "@apollo/client/react";
import {
  Button,
  Input,
  NativeSelect,
  type NativeSelectProps,
  SegmentedControl,
  SimpleGrid,
  Stack,
  TagsInput,
  Textarea,
  TextInput,
} from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { showError, toApiError } from "../api/errors";
import {
  HandDeleteDocument,
  HandEditDocument,
  HandSetCardsDocument,
  HandSettingsDocument,
  HandSettleDocument,
  HandTextsDocument,
  HandUpdatePlayersDocument,
  type PokerPosition,
  type ReplayFragment,
  TagsAndCollectionsDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { usePolledQuery } from "../api/usePolledQuery";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { fromUnits } from "../ui/amount";
import { AmountInput } from "../ui/AmountInput";
import { selectOptions, type Fields, Form, showSavedToast } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { addDraft, dropDrafts, readDrafts } from "./drafts";
import { removeCachedHand } from "./replayCache";
import { SettlementForm, settlementInput, settlementOf } from "./SettlementForm";
import { fetchStoredHand } from "./sync";

const joinCards = (cards: (string | null)[]) => (cards.some(Boolean) ? cards.map((card) => card ?? "??").join("") : "");

export function Editor({ hand, collectionId }: { hand: ReplayFragment; collectionId?: string }): ReactNode {
  const { id, players, board } = hand;
  const navigate = useNavigate();
  const [edit] = useAction(HandEditDocument);
  const [setCards] = useAction(HandSetCardsDocument, { skipsRefetch: true });
  const tagsAndCollections = useQuery(TagsAndCollectionsDocument).data?.viewer;
  usePolledQuery(HandSettingsDocument, { id });
  const [updatePlayers] = useAction(HandUpdatePlayersDocument, { skipsRefetch: true });
  const seated = Object.fromEntries(
    players.flatMap(({ position, name, stack, cards }) => [
      [`name ${position}`, name],
      [`stack ${position}`, fromUnits(stack, hand.decimals)],
      [`cards ${position}`, joinCards(cards)],
    ]),
  ) as Record<`${"name" | "stack" | "cards"} ${PokerPosition}`, string>;
  const hero = players.find(({ isHero }) => isHero)?.position;
  const values = { ...seated, title: hand.title, tags: hand.tags, board: joinCards(board), hero, collectionId };
  const mucked = players.filter((_, seat) => hand.frames.at(-1)!.seats[seat].status === "MUCKED");

  async function submit({ amount, changed, isChanged, lines, text }: Fields): Promise<unknown> {
    const corrected = players.flatMap(({ position }) => {
      const input = {
        ...(isChanged(`name ${position}`) && { name: text(`name ${position}`).trim() || null }),
        ...(isChanged(`stack ${position}`) && { stack: amount(`stack ${position}`, hand.decimals) }),
        ...(isChanged("hero") && position === (text("hero") || hero) && { isHero: text("hero") !== "" }),
      };
      return Object.keys(input).length > 0 ? { position, input } : [];
    });
    if (corrected.length > 0 && !(await updatePlayers({ id, players: corrected }))) return false;
    const typed = (name: string) => text(name).replace(/\s/g, "");
    const positions = players.map(({ position }) => position).filter((it) => isChanged(`cards ${it}`));
    const cards = {
      players: positions.map((position) => ({ position, cards: typed(`cards ${position}`) || "????" })),
      ...changed({ board: typed("board") }),
    };
    if ((positions.length > 0 || isChanged("board")) && !(await setCards({ id, ...cards }))) return false;
    const input = { title: text("title") || null, tags: lines("tags"), collectionId: text("collectionId") || null };
    return edit({ id, input: changed(input) }).then(showSavedToast);
  }
  async function openPad(): Promise<void> {
    const waiting = readDrafts().find((draft) => draft.hand?.id === id);
    const stored = waiting
      ? undefined
      : await fetchStoredHand(id).catch((error) => showError(toApiError(error).message));
    if (waiting || stored) void navigate(`/hands/new/${waiting?.id ?? addDraft({ hand: stored! })}`);
  }
  function onDeleted(): void {
    dropDrafts((draft) => draft.hand?.id === id);
    void removeCachedHand(id);
    void navigate("/hands", { replace: true });
  }
  const cardsInput = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };
  return (
    <Stack gap="sm">
      <Form values={values} submit={t.general.save} onSubmit={submit}>
        {(bind) => (
          <>
            <TextInput {...bind("title")} label={t.hand.title} maxLength={100} />
            <TagsInput
              {...bind("tags")}
              label={t.hand.tags}
              data={tagsAndCollections?.handTags.map(({ name }) => name)}
              hiddenInputValuesDivider={"\n"}
            />
            {tagsAndCollections && (
              <CollectionSelect collections={tagsAndCollections.handCollections.nodes} {...bind("collectionId")} />
            )}
            {players.map(({ position, positionLabel }) => (
              <SimpleGrid key={position} cols={3} spacing="xs">
                <TextInput
                  {...bind(`name ${position}`)}
                  label={t.pad.table.nameOf(positionLabel)}
                  maxLength={100}
                  autoComplete="off"
                />
                <AmountInput
                  {...bind(`stack ${position}`)}
                  label={t.pad.table.stackOf(positionLabel)}
                  decimals={hand.decimals}
                  required
                />
                <TextInput {...bind(`cards ${position}`)} label={t.hand.cardsOf(positionLabel)} {...cardsInput} />
              </SimpleGrid>
            ))}
            {board.length > 0 && <TextInput {...bind("board")} label={t.hand.board} {...cardsInput} />}
            <Input.Description>
              {t.hand.cardsHint} {mucked.length > 0 && t.hand.muckHint(mucked.map((it) => it.positionLabel).join(", "))}
            </Input.Description>
            <NativeSelect
              {...bind("hero")}
              label={t.hand.hero}
              data={[
                { value: "", label: t.hand.import.noHero },
                ...players.map((it) => ({ value: it.position, label: it.positionLabel })),
              ]}
            />
          </>
        )}
      </Form>
      <Button variant="default" onClick={openPad}>
        {t.hand.openPad}
      </Button>
      <ActionButton
        variant="default"
        mutation={HandDeleteDocument}
        variables={{ id }}
        options={{ skipsRefetch: true }}
        confirm={t.hand.deleteWarning}
        onDone={onDeleted}
      >
        {t.general.delete}
      </ActionButton>
    </Stack>
  );
}

export function StoredSettlement({ hand }: { hand: ReplayFragment }): ReactNode {
  const { id, frames, decimals, board } = hand;
  const [settle] = useAction(HandSettleDocument);
  const { seats, totalPot } = frames.at(-1)!;
  const players = hand.players.map((player, seat) => ({ ...player, isIn: seats[seat].status !== "FOLDED" }));
  const hasAllIn = frames.some((frame) => frame.seats.some(({ status }) => status === "ALL_IN"));
  return (
    <SettlementForm
      {...{ decimals, board, players }}
      pot={totalPot}
      isAllIn={hasAllIn && players.filter(({ isIn }) => isIn).length > 1}
      settlement={settlementOf(hand)}
      onSubmit={(settlement) => settle({ id, input: settlementInput(players, settlement) }).then(showSavedToast)}
    />
  );
}

export function CollectionSelect({
  collections,
  ...select
}: { collections: { id: string; name: string }[]; value?: string } & NativeSelectProps): ReactNode {
  const options = collections.map(({ id, name }) => ({ value: id, label: name }));
  if (select.value && !options.some(({ value }) => value === select.value))
    options.push({ value: select.value, label: t.hand.sameCollection });
  return (
    <NativeSelect
      label={t.hand.collection}
      data={[{ value: "", label: t.hand.noCollection }, ...options]}
      {...select}
    />
  );
}

export function Texts({ id }: { id: string }): ReactNode {
  const [format, setFormat] = useState("plainText");
  return (
    <Stack gap="sm">
      <SegmentedControl
        aria-label={t.hand.asText}
        data={selectOptions(t.hand.formats)}
        value={format}
        onChange={setFormat}
      />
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
