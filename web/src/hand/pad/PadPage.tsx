import { Button, Group, Stack, Text, VisuallyHidden } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import { useHasToken } from "../../api/connection";
import { t } from "../../messages";
import { askInDialog } from "../../ui/askInDialog";
import { NotFound } from "../../ui/Loaded";
import { useRouteId } from "../../ui/useRouteId";
import { type Draft, editDraft, type Entry, isSynced, type Line, useDrafts } from "../drafts";
import { StoreButton } from "../OpenDrafts";
import { refreshDraft, takeBack } from "../sync";
import { CardPicker } from "./CardPicker";
import { DraftSettlement } from "./DraftSettlement";
import { Keypad } from "./Keypad";
import { LineButtons } from "./LineButtons";
import { act, deal, foldToHero, show } from "./lines";
import { readDraft, replayOf } from "./readDraft";
import { RefusedDraft } from "./RefusedDraft";
import { Seats, playerLabel } from "./Seats";

export function PadPage(): ReactNode {
  const id = useRouteId();
  const draft = useDrafts().find((it) => it.id === id);
  useDocumentTitle(t.general.pageTitle(t.pad.title));
  useEffect(() => refreshDraft(id), [id]);
  return draft ? <Pad key={id} draft={draft} /> : <NotFound />;
}

function Pad({ draft }: { draft: Draft }): ReactNode {
  const { id, isUndealt, unknownSeats = [] } = draft;
  const { table, steps, moves, state } = readDraft(draft);
  const { seats, board, next } = state;
  const used = [...board, ...seats.flatMap(({ cards }) => cards)];
  const step = `${moves.length} ${unknownSeats.length} ${isUndealt}`;
  const entryOf = ({ entry }: Draft): Entry => (entry?.step === step ? entry : { step });
  const entry = entryOf(draft);
  const onEnter = (change: Partial<Entry>) => editDraft(id, (now) => ({ entry: { ...entryOf(now), ...change } }));
  const finishStep = (edit: (draft: Draft) => Partial<Draft>) =>
    editDraft(id, (now) => ({ ...edit(now), entry: undefined }));
  const add = (line: Line) => finishStep(({ lines }) => ({ lines: [...lines, line] }));

  function back(): void {
    if (entry.cards?.length) onEnter({ cards: entry.cards.slice(0, -1) });
    else if (unknownSeats.length > 0) finishStep(() => ({ unknownSeats: unknownSeats.slice(0, -1) }));
    else if (steps.length > 0) takeBack(id);
    else finishStep(() => ({ isUndealt: true }));
  }

  // Keeps the focus in the pad when the focused button disappears with its step.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [step]);
  const street = t.hand.street[board.length === 0 ? "FLOP" : board.length === 3 ? "TURN" : "RIVER"];
  const who = "seat" in next ? playerLabel(seats[next.seat]) : "";
  const title = isUndealt
    ? t.pad.yourCards
    : { turn: t.pad.toAct(who), board: street, show: t.pad.shows(who), end: "" }[next.kind];

  function prompt(): ReactNode {
    const picker = { title, used, entry, onEnter };
    const dealHero = (cards: (string | null)[]) => finishStep(() => ({ cards, isUndealt: false }));
    if (draft.refusal) return <RefusedDraft key={draft.refusal} draft={draft} message={draft.refusal} />;
    if (isUndealt) return <CardPicker {...picker} used={[]} count={2} onDone={dealHero} />;
    if (steps.includes(undefined)) return <UnreadLines draft={draft} />;
    switch (next.kind) {
      case "turn":
        return (
          <Keypad
            {...{ table, state, title, entry, onEnter }}
            turn={next}
            foldToHeroLine={foldToHero(table, moves)}
            onLine={add}
          />
        );
      case "board":
        return (
          <CardPicker key={step} {...picker} count={next.count} onDone={(cards) => add(deal(board.length, cards))} />
        );
      case "show": {
        const skip = () => finishStep(() => ({ unknownSeats: [...unknownSeats, next.seat] }));
        return (
          <CardPicker
            key={step}
            {...picker}
            count={2}
            onDone={(cards) => (cards.some(Boolean) ? add(show(table, next.seat, cards)) : skip())}
          >
            <Button variant="default" onClick={() => add(act(table, next.seat, "MUCK"))}>
              {t.pad.muck}
            </Button>
          </CardPicker>
        );
      }
      case "end":
        return <HandComplete draft={draft} />;
    }
  }
  return (
    <Stack gap={8} maw={480} mx="auto">
      <VisuallyHidden component="h1">{t.pad.title}</VisuallyHidden>
      <Seats table={table} state={state} />
      <VisuallyHidden role="status">{title}</VisuallyHidden>
      <Stack ref={box} gap={8} tabIndex={-1} style={{ outline: "none" }}>
        {prompt()}
      </Stack>
      <Group gap="xs" wrap="nowrap">
        <Button
          variant="default"
          px="sm"
          leftSection={<Undo2 size={16} />}
          disabled={!entry.cards?.length && steps.length === 0 && (isUndealt || !seats.some(({ isHero }) => isHero))}
          onClick={back}
        >
          {t.pad.takeBack}
        </Button>
        {!isUndealt && next.kind !== "end" && (
          <>
            <LineButtons typed={entry.line} onType={(line) => onEnter({ line })} onLine={(text) => add({ text })} />
            <Button component={Link} to={`/hands/${id}`} variant="subtle" px="xs" ml="auto">
              {t.pad.replaySoFar}
            </Button>
          </>
        )}
      </Group>
    </Stack>
  );
}

function HandComplete({ draft }: { draft: Draft }): ReactNode {
  const kept = useHasToken() ? t.pad.kept : t.pad.keptForVisitor;
  const settle = () =>
    askInDialog(t.hand.settlement.title, (onDone) => <DraftSettlement draft={draft} onDone={onDone} />);
  return (
    <Stack gap="xs" my="md">
      <Text fw={700} role="status">
        {isSynced(draft) ? t.pad.complete : kept}
      </Text>
      <StoreButton />
      {replayOf(draft).status !== "COMPLETE" && <Text size="sm">{t.pad.noWinner}</Text>}
      <Button component={Link} to={`/hands/${draft.id}`} size="xl">
        {t.pad.replay}
      </Button>
      <Button variant="default" size="md" onClick={settle}>
        {t.hand.settlement.title}
      </Button>
      <NewHand />
    </Stack>
  );
}

function UnreadLines({ draft }: { draft: Draft }): ReactNode {
  return (
    <Stack gap="xs" my="md">
      <Text role="status">{t.pad.unread}</Text>
      <Text size="sm" c="dimmed" style={{ whiteSpace: "pre-line" }}>
        {draft.lines.map(({ text }) => text).join("\n")}
      </Text>
      <NewHand />
    </Stack>
  );
}

function NewHand(): ReactNode {
  return (
    <Button component={Link} to="/hands/new" variant="default" size="md">
      {t.hand.new}
    </Button>
  );
}
