import { ActionIcon, Group, NativeSelect, SegmentedControl, Stack } from "@mantine/core";
import { clamp } from "@mantine/hooks";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { MatchCardFragment as Match } from "../api/generated";
import { t } from "../messages";
import classes from "./Bracket.module.css";

/** A bracket opens with its finished rounds hidden, except that this many final rounds are always shown. */
const FINAL_ROUNDS_SHOWN = 4;

interface Props {
  matches: Match[];
  /** Draws a match. */
  children: (match: Match) => ReactNode;
}

/**
 * Returns the rounds of the winners' or the losers' half, each with its matches from top to bottom. The grand final and
 * the match for third place follow the winners' rounds.
 */
function roundsOf(matches: Match[], half: string): Match[][] {
  const sections = half === "LOSERS" ? ["LOSERS"] : ["WINNERS", "GRAND_FINAL", "THIRD_PLACE"];
  return sections.flatMap((section) => {
    const rounds: Match[][] = [];
    for (const match of matches.filter((it) => it.section === section)) (rounds[match.round] ??= []).push(match);
    return rounds.filter((round) => round.some(isShown)).map((round) => round.sort((a, b) => a.position - b.position));
  });
}

function isShown(match: Match): boolean {
  return !match.isBye && match.status !== "SKIPPED";
}

function isUnfinished(match: Match): boolean {
  return isShown(match) && match.status !== "ENDED";
}

/**
 * An elimination bracket. The user chooses the first round that is shown, so that later rounds move closer together and
 * stay readable on a phone.
 */
export function Bracket({ matches, children }: Props): ReactNode {
  const [half, setHalf] = useState("WINNERS");
  const rounds = roundsOf(matches, half);
  const halfPicker = matches.some((match) => match.section === "LOSERS") && (
    <SegmentedControl
      aria-label={t.match.half}
      data={["WINNERS", "LOSERS"].map((value) => ({
        value,
        label: value === "LOSERS" ? t.match.losers : t.match.winners,
      }))}
      value={half}
      onChange={setHalf}
    />
  );
  return <Rounds key={half} rounds={rounds} halfPicker={halfPicker} renderMatch={children} />;
}

function Rounds({
  rounds,
  halfPicker,
  renderMatch,
}: {
  rounds: Match[][];
  halfPicker: ReactNode;
  renderMatch: Props["children"];
}): ReactNode {
  const [from, setFrom] = useState(() =>
    Math.max(
      0,
      rounds.findIndex((round, index) => round.some(isUnfinished) || index >= rounds.length - FINAL_ROUNDS_SHOWN),
    ),
  );
  const go = (round: number) => setFrom(clamp(round, 0, rounds.length - 1));
  const name = (round: Match[]) => round.find(isShown)?.label ?? "";
  return (
    <Stack gap="sm">
      <Group gap="xs" justify="space-between">
        {halfPicker}
        <Group gap={4} wrap="nowrap">
          <ActionIcon variant="default" size={36} aria-label={t.match.earlier} onClick={() => go(from - 1)}>
            <ChevronLeft size={18} />
          </ActionIcon>
          <NativeSelect
            aria-label={t.match.fromRound}
            data={rounds.map((round, index) => ({ value: String(index), label: name(round) }))}
            value={from}
            onChange={(event) => go(Number(event.target.value))}
          />
          <ActionIcon variant="default" size={36} aria-label={t.match.later} onClick={() => go(from + 1)}>
            <ChevronRight size={18} />
          </ActionIcon>
        </Group>
      </Group>
      <div key={from} className={classes.bracket} role="group" aria-label={t.match.bracket} tabIndex={0}>
        {rounds.slice(from).map((round, index, shown) => {
          const next = shown[index + 1]?.[0].section === "THIRD_PLACE" ? undefined : shown[index + 1];
          const leads = (row: number) => next && (next.length === round.length ? "across" : row % 2 ? "up" : "down");
          const isFed = index > 0 && round[0].section !== "THIRD_PLACE";
          return (
            <div key={round[0].id} className={classes.round}>
              <h2>{name(round)}</h2>
              {round.map((match, row) =>
                isShown(match) ? (
                  <div key={match.id} className={classes.slot} data-leads={leads(row)} data-is-fed={isFed || undefined}>
                    {renderMatch(match)}
                  </div>
                ) : (
                  <div key={match.id} className={classes.slot} />
                ),
              )}
            </div>
          );
        })}
      </div>
    </Stack>
  );
}
