import { Accordion, Button, Group, Input, Menu, SimpleGrid, Stack, Text, Textarea } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { type ClipboardEvent, type ReactNode, useState } from "react";
import { client } from "../../api/client";
import { showError, toApiError } from "../../api/errors";
import { StructureProposalDocument } from "../../api/generated";
import { t } from "../../messages";
import { accordionItem } from "../../ui/accordionItem";
import { toUnits } from "../../ui/amount";
import { AmountInput } from "../../ui/AmountInput";
import { OptionsMenu } from "../../ui/OptionsMenu";
import classes from "./Levels.module.css";
import { parseLevels } from "./paste";
import { type Level, likelyLastLevel, MINUTE_DECIMALS, type Row, toLevels, toRows } from "./rows";

const messages = t.desk.levels;
const BREAK: Level = { isBreak: true, seconds: 600, smallBlind: 0, bigBlind: 0, ante: 0 };
const FIRST_LEVEL: Level = { isBreak: false, seconds: 1200, smallBlind: 25, bigBlind: 50, ante: 0 };

interface Props {
  rows: Row[];
  onChange: (rows: Row[]) => void;
  /** The starting stack, and how many such stacks are expected to be in play. */
  stack: number;
  players: number;
  /** The level that a running clock is in, the seconds that have been played of it, and the time. */
  clock?: { level: number; played: number; now: number };
}

/** Edits a blind structure. During play, the levels that have begun keep their places, so the clock stays in its own. */
export function LevelsEditor({ rows, onChange, stack, players, clock }: Props): ReactNode {
  const [typed, setTyped] = useState({});
  const night = { players: String(players), stack: String(stack), smallestChip: "25", hours: "4", ...typed };
  const [pasted, setPasted] = useInputState("");
  const [panel, setPanel] = useState<string | null>(null);
  const levels = toLevels(rows);
  const fixed = clock?.level ?? 0;
  const figure = (name: keyof typeof night, decimals = 0) => toUnits(night[name], decimals) ?? 0;

  /** Takes a whole new structure. Once a level is over, it goes on from its first level with higher blinds. */
  function replace(all: Level[]): void {
    const begun = fixed > 1 ? levels.slice(0, fixed) : [];
    const reached = Math.max(-1, ...begun.map(({ bigBlind }) => bigBlind));
    const next = all.findIndex(({ bigBlind }) => bigBlind > reached);
    if (next < 0) return showError(messages.noHigherBlinds);
    onChange(toRows([...begun, ...all.slice(next)]));
    setPanel(null);
  }
  /** Reads pasted rows. Those that are pasted into a row replace the levels from that one on. */
  function paste(text: string, intoRow?: number): void {
    try {
      const read = parseLevels(text, (levels.find((it) => !it.isBreak) ?? FIRST_LEVEL).seconds);
      if (intoRow === undefined) replace(read);
      else onChange([...rows.slice(0, intoRow), ...toRows(read)]);
    } catch (error) {
      showError((error as Error).message);
    }
  }
  function propose(): void {
    const minutes = Math.round(figure("hours", 2) * 0.6);
    const variables = {
      players: figure("players"),
      stack: figure("stack"),
      smallestChip: figure("smallestChip"),
      minutes,
    };
    client.query({ query: StructureProposalDocument, variables }).then(
      ({ data }) => data?.pokerStructureProposal && replace(data.pokerStructureProposal.levels),
      (error) => showError(toApiError(error).message),
    );
  }
  /** A new level starts as a copy of the last one before it. */
  function insert(index: number, isBreak: boolean): void {
    const level = isBreak ? BREAK : (levels.slice(0, index).findLast((it) => !it.isBreak) ?? FIRST_LEVEL);
    onChange(rows.toSpliced(index, 0, ...toRows([level])));
  }
  const swap = (index: number) => onChange(rows.with(index, rows[index + 1]).with(index + 1, rows[index]));

  function renderRow(row: Row, index: number): ReactNode {
    const name = t.desk.clock.level(index + 1);
    const input = (field: "smallBlind" | "bigBlind" | "ante" | "minutes") => (
      <AmountInput
        aria-label={messages.cell(messages[field], index + 1)}
        decimals={field === "minutes" ? MINUTE_DECIMALS : 0}
        required={field !== "ante"}
        value={row[field]}
        onChange={(event) => onChange(rows.with(index, { ...row, [field]: event.target.value }))}
      />
    );
    function onPaste(event: ClipboardEvent): void {
      const text = event.clipboardData.getData("text");
      if (!/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      paste(text, index);
    }
    const item = (label: string, isPossible: boolean, onClick: () => void) => (
      <Menu.Item disabled={!isPossible} onClick={onClick}>
        {label}
      </Menu.Item>
    );
    return (
      <div key={row.key} className={classes.row} aria-current={index + 1 === clock?.level} onPaste={onPaste}>
        <span className="figures">{index + 1}</span>
        {row.isBreak ? (
          <span className={classes.break}>{t.desk.clock.break}</span>
        ) : (
          <>
            {input("smallBlind")}
            {input("bigBlind")}
            {input("ante")}
          </>
        )}
        {input("minutes")}
        {index + 1 >= fixed && (
          <OptionsMenu of={name}>
            {item(messages.up, index > fixed, () => swap(index - 1))}
            {item(messages.down, index >= fixed && index + 1 < rows.length, () => swap(index))}
            {item(messages.levelAfter, true, () => insert(index + 1, false))}
            {item(messages.breakAfter, true, () => insert(index + 1, true))}
            {item(t.general.remove, index >= fixed && rows.length > 1, () => onChange(rows.toSpliced(index, 1)))}
          </OptionsMenu>
        )}
      </div>
    );
  }
  return (
    <Stack gap="xs">
      <Accordion variant="separated" value={panel} onChange={setPanel} keepMounted={false}>
        {accordionItem(
          messages.proposeTitle,
          <Stack gap="xs">
            <SimpleGrid cols={2} spacing="xs">
              {(["players", "stack", "smallestChip", "hours"] as const).map((name) => (
                <AmountInput
                  key={name}
                  label={messages.night[name]}
                  decimals={name === "hours" ? 2 : 0}
                  value={night[name]}
                  onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
                />
              ))}
            </SimpleGrid>
            <Input.Description>{messages.replaces(fixed)}</Input.Description>
            <Button variant="default" onClick={propose}>
              {messages.propose}
            </Button>
          </Stack>,
        )}
        {accordionItem(
          messages.pasteTitle,
          <Stack gap="xs">
            <Textarea
              label={messages.pasted}
              description={`${messages.pasteHint} ${messages.replaces(fixed)}`}
              rows={5}
              value={pasted}
              onChange={setPasted}
            />
            <Button variant="default" onClick={() => paste(pasted)}>
              {messages.paste}
            </Button>
          </Stack>,
        )}
      </Accordion>
      <LikelyEnd levels={levels} chipsInPlay={figure("players") * figure("stack")} clock={clock} />
      <div className={classes.row} aria-hidden>
        <span />
        {[messages.smallBlind, messages.bigBlind, messages.ante, messages.minutes].map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      {rows.map(renderRow)}
      <Group grow gap="xs">
        <Button variant="default" onClick={() => insert(rows.length, false)}>
          {messages.addLevel}
        </Button>
        <Button variant="default" onClick={() => insert(rows.length, true)}>
          {messages.addBreak}
        </Button>
      </Group>
    </Stack>
  );
}

/** Says when play is likely to end: how long after the start, or during play at what time. */
function LikelyEnd({
  levels,
  chipsInPlay,
  clock,
}: {
  levels: Level[];
  chipsInPlay: number;
  clock?: Props["clock"];
}): ReactNode {
  const current = (clock?.level ?? 1) - 1;
  const last = likelyLastLevel(levels, chipsInPlay);
  const through = Math.max(last, current) + 1;
  const seconds = levels.slice(current, through).reduce((sum, level) => sum + level.seconds, -(clock?.played ?? 0));
  const when = clock
    ? messages.atTime(new Date(clock.now + seconds * 1000).toLocaleTimeString(undefined, { timeStyle: "short" }))
    : messages.after(Math.round(seconds / 60));
  return (
    <Text role="status" size="sm">
      {last < 0 ? messages.neverEnds(chipsInPlay) : messages.likelyEnd(chipsInPlay, through, when)}
    </Text>
  );
}
