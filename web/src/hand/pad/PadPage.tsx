import { Button, Group, Stack, Text, VisuallyHidden } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "react-router";
import { askForName } from "../../account/askForName";
import { useIsOffline } from "../../api/connection";
import { getToken } from "../../api/token";
import { t } from "../../messages";
import { NotFound } from "../../ui/Loaded";
import { useRouteId } from "../../ui/useRouteId";
import { type Draft, editDraft, isSynced, type Line, useDrafts } from "../drafts";
import { takeBack } from "../sync";
import { Betting } from "./Betting";
import { CardPicker } from "./CardPicker";
import { computeHandState } from "./handState";
import { act, deal, foldToHero, show } from "./lines";
import { RefusedDraft } from "./RefusedDraft";
import { Seats, playerLabel } from "./Seats";
import { tableAndMoves } from "./table";
import { LineButtons } from "./LineButtons";

export function PadPage(): ReactNode {
  const id = useRouteId();
  const draft = useDrafts().find((it) => it.id === id);
  useDocumentTitle(t.general.pageTitle(t.pad.title));
  return draft ? <Pad key={id} draft={draft} /> : <NotFound />;
}

function Pad({ draft }: { draft: Draft }): ReactNode {
  const [table, moves] = tableAndMoves(draft);
  const state = computeHandState(table, moves);
  const { seats, board, next } = state;
  const used = [...board, ...seats.flatMap(({ cards }) => cards)];
  const add = (line: Line) => editDraft(draft.id, ({ lines }) => ({ lines: [...lines, line] }));
  // The cards that are picked so far belong to one step, and are forgotten when the hand moves forward or back.
  const step = `${moves.length} ${draft.isUndealt}`;
  const [picking, setPicking] = useState({ step, cards: [] as (string | null)[] });
  const picked = picking.step === step ? picking.cards : [];
  const setPicked = (cards: (string | null)[]) => setPicking({ step, cards });
  const picker = { used, picked, onChange: setPicked };

  const dealHero = (cards: (string | null)[]) => editDraft(draft.id, () => ({ cards, isUndealt: false }));
  const hasSteps = moves.length + draft.lines.length > 0;
  // The pad is disabled while the server takes a step back, because the state of the hand is unknown until then.
  const [isBusy, setBusy] = useState(false);
  function back(): void {
    if (picked.length > 0) return setPicked(picked.slice(0, -1));
    if (!hasSteps) return editDraft(draft.id, () => ({ isUndealt: true }));
    setBusy(true);
    void takeBack(draft.id).then(() => setBusy(false));
  }

  // Keeps the focus in the pad when the focused button disappears with its step.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [step, isBusy]);
  const street = t.hand.street[board.length === 0 ? "FLOP" : board.length === 3 ? "TURN" : "RIVER"];
  const who = "seat" in next ? playerLabel(seats[next.seat]) : "";
  const title = draft.isUndealt
    ? t.pad.yourCards
    : { turn: t.pad.toAct(who), board: street, show: t.pad.shows(who), end: "" }[next.kind];

  function prompt(): ReactNode {
    if (draft.refusal) return <RefusedDraft key={draft.refusal} draft={draft} message={draft.refusal} />;
    if (draft.isUndealt) return <CardPicker {...picker} title={title} used={[]} count={2} onDone={dealHero} />;
    if (draft.lines.some((line) => !line.moves)) return <UnsentLines draft={draft} why={t.pad.unread} />;
    switch (next.kind) {
      case "turn":
        return (
          <Betting
            {...{ table, state, title, step }}
            turn={next}
            foldToHeroLine={foldToHero(table, moves)}
            onLine={add}
          />
        );
      case "board":
        return (
          <CardPicker
            key={step}
            {...picker}
            title={title}
            count={next.count}
            onDone={(cards) => add(deal(board.length, cards))}
          />
        );
      case "show":
        return (
          <CardPicker
            key={step}
            {...picker}
            title={title}
            count={2}
            onDone={(cards) => add(show(table, next.seat, cards))}
          >
            <Button variant="default" onClick={() => add(act(table, next.seat, "MUCK"))}>
              {t.pad.muck}
            </Button>
          </CardPicker>
        );
      case "end":
        return isSynced(draft) ? <HandComplete draft={draft} /> : <UnsentLines draft={draft} why={t.pad.kept} />;
    }
  }
  return (
    <Stack gap={8} maw={480} mx="auto">
      <VisuallyHidden component="h1">{t.pad.title}</VisuallyHidden>
      <Seats table={table} state={state} />
      <VisuallyHidden role="status">{title}</VisuallyHidden>
      <Stack ref={box} gap={8} tabIndex={-1} inert={isBusy} opacity={isBusy ? 0.5 : 1} style={{ outline: "none" }}>
        {prompt()}
      </Stack>
      <Group gap="xs" wrap="nowrap">
        <Button
          variant="default"
          px="sm"
          leftSection={<Undo2 size={16} />}
          loading={isBusy}
          disabled={picked.length === 0 && !hasSteps && (draft.isUndealt || !seats.some(({ isHero }) => isHero))}
          onClick={back}
        >
          {t.pad.takeBack}
        </Button>
        {!draft.isUndealt && next.kind !== "end" && <LineButtons onLine={(text) => add({ text })} />}
        {draft.hand && isSynced(draft) && next.kind !== "end" && (
          <Button component={Link} to={`/hands/${draft.hand.id}`} variant="subtle" px="xs" ml="auto">
            {t.pad.replay}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

function HandComplete({ draft }: { draft: Draft }): ReactNode {
  return (
    <Stack gap="xs" my="md">
      <Text fw={700} role="status">
        {t.pad.complete}
      </Text>
      <Button component={Link} to={`/hands/${draft.hand?.id}`} size="xl">
        {t.pad.replay}
      </Button>
      <NewHand />
    </Stack>
  );
}

function UnsentLines({ draft, why }: { draft: Draft; why: string }): ReactNode {
  const isOffline = useIsOffline();
  return (
    <Stack gap="xs" my="md">
      <Text role="status">{why}</Text>
      <Text size="sm" c="dimmed" style={{ whiteSpace: "pre-line" }}>
        {draft.lines.map(({ text }) => text).join("\n")}
      </Text>
      {!isOffline && !getToken() && <Button onClick={askForName}>{t.pad.store}</Button>}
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
