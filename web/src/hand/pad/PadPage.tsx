import { Alert, Button, Group, Stack, Text, VisuallyHidden } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { askForName } from "../../account/askForName";
import { useIsOffline } from "../../api/socket";
import { getToken } from "../../api/token";
import { t } from "../../messages";
import { ask } from "../../ui/ask";
import { Form } from "../../ui/Form";
import { NotFound } from "../../ui/Loaded";
import { useRouteId } from "../../ui/useRouteId";
import { type Draft, dropDrafts, editDraft, isStored, type Line, useDrafts } from "../drafts";
import { LinesInput } from "../Lines";
import { takeBack } from "../store";
import { Betting } from "./Betting";
import { CardPicker } from "./CardPicker";
import { follow } from "./follow";
import { act, deal, foldToHero, show, written } from "./lines";
import { Seats, whoIs } from "./Seats";
import { unfold } from "./table";
import { LineButtons } from "./LineButtons";

export function PadPage(): ReactNode {
  const id = useRouteId();
  const draft = useDrafts().find((it) => it.id === id);
  useDocumentTitle(t.common.pageTitle(t.pad.title));
  return draft ? <Pad key={id} draft={draft} /> : <NotFound />;
}

function Pad({ draft }: { draft: Draft }): ReactNode {
  const [table, moves] = unfold(draft);
  const state = follow(table, moves);
  const { seats, board, next } = state;
  const used = [...board, ...seats.flatMap(({ cards }) => cards)];
  const add = (line: Line) => editDraft(draft.id, ({ lines }) => ({ lines: [...lines, line] }));
  // The cards of the picker that is showing, which are forgotten once the hand moves on or back.
  const step = `${moves.length} ${draft.isUndealt}`;
  const [picking, setPicking] = useState({ step, cards: [] as (string | null)[] });
  const picked = picking.step === step ? picking.cards : [];
  const setPicked = (cards: (string | null)[]) => setPicking({ step, cards });
  const picker = { used, picked, onChange: setPicked };

  function dealHero(cards: (string | null)[]): void {
    const { players, hero } = draft.table!;
    const dealt = players.map((it) => (it.position === hero ? { ...it, cards: written(cards).replace(" ", "") } : it));
    editDraft(draft.id, () => ({ table: { ...draft.table!, players: dealt }, isUndealt: false }));
  }
  function back(): void {
    if (picked.length > 0) setPicked(picked.slice(0, -1));
    else if (moves.length + draft.lines.length > 0) void takeBack(draft.id);
    else if (draft.table) editDraft(draft.id, () => ({ isUndealt: true }));
  }

  function prompt(): ReactNode {
    if (draft.refusal) return <Refusal key={draft.refusal} draft={draft} message={draft.refusal} />;
    if (draft.isUndealt)
      return <CardPicker {...picker} used={[]} title={t.pad.yourCards} count={2} onDone={dealHero} />;
    if (draft.lines.some((line) => !line.moves)) return <Waiting draft={draft} why={t.pad.unread} />;
    switch (next.kind) {
      case "turn":
        return (
          <Betting key={moves.length} {...{ table, state }} turn={next} skip={foldToHero(table, moves)} onLine={add} />
        );
      case "board": {
        const title = t.hand.street[board.length === 0 ? "FLOP" : board.length === 3 ? "TURN" : "RIVER"];
        return (
          <CardPicker
            key={step}
            {...picker}
            title={title}
            count={next.count}
            onDone={(cards) => add(deal(board.length, cards))}
          />
        );
      }
      case "show":
        return (
          <CardPicker
            key={step}
            {...picker}
            title={t.pad.shows(whoIs(seats[next.seat]))}
            count={2}
            onDone={(cards) => add(show(table, next.seat, cards))}
          >
            <Button variant="default" onClick={() => add(act(table, next.seat, "MUCK"))}>
              {t.pad.muck}
            </Button>
          </CardPicker>
        );
      case "end":
        return isStored(draft) ? <Ending draft={draft} /> : <Waiting draft={draft} why={t.pad.kept} />;
    }
  }
  return (
    <Stack gap={8} maw={480} mx="auto">
      <VisuallyHidden component="h1">{t.pad.title}</VisuallyHidden>
      <Seats table={table} state={state} />
      {prompt()}
      <Group gap="xs" wrap="nowrap">
        <Button
          variant="default"
          px="sm"
          leftSection={<Undo2 size={16} />}
          disabled={picked.length + moves.length + draft.lines.length === 0 && (!draft.table || draft.isUndealt)}
          onClick={back}
        >
          {t.pad.takeBack}
        </Button>
        {!draft.isUndealt && next.kind !== "end" && <LineButtons onLine={(text) => add({ text })} />}
        {draft.hand && isStored(draft) && next.kind !== "end" && (
          <Button component={Link} to={`/hands/${draft.hand.id}`} variant="subtle" px="xs" ml="auto">
            {t.pad.replay}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

function Ending({ draft }: { draft: Draft }): ReactNode {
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

function Waiting({ draft, why }: { draft: Draft; why: string }): ReactNode {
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

/** The server refused the table, or the first of the lines that wait. Nothing is lost: they can be mended. */
function Refusal({ draft: { id, hand, lines }, message }: { draft: Draft; message: string }): ReactNode {
  const [navigate, text] = [useNavigate(), lines.map((line) => line.text).join("\n")];
  async function discard(): Promise<void> {
    if (!(await ask(t.pad.discardWarning, t.pad.discard))) return;
    dropDrafts((draft) => draft.id === id);
    void navigate("/hands", { replace: true });
  }
  return (
    <>
      {hand ? (
        <Form
          submit={t.pad.checkAgain}
          onSubmit={async (fields) =>
            editDraft(id, () => ({ refusal: undefined, lines: fields.lines("lines").map((text) => ({ text })) }))
          }
        >
          <LinesInput
            key={text}
            name="lines"
            label={t.pad.lines}
            rows={6}
            defaultValue={text}
            fault={{ text, message, line: 1 }}
          />
        </Form>
      ) : (
        <>
          <Alert color="red" title={message} />
          <Button component={Link} to={`/hands/new?draft=${id}`}>
            {t.pad.changeTable}
          </Button>
        </>
      )}
      <Button variant="default" onClick={discard}>
        {t.pad.discard}
      </Button>
    </>
  );
}
