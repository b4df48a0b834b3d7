import { ActionIcon, Group, NativeSelect, SegmentedControl, Stack } from "@mantine/core";
import { clamp } from "@mantine/hooks";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import type { MatchCardFragment as Match } from "../api/generated";
import { t } from "../messages";
import classes from "./Bracket.module.css";
import { findMatch, type FoundMatch, teamsIn } from "./findTeam";
import { Marked, TeamFinder } from "./TeamFinder";
import { MAX_DRAWN_WHOLE, Windowed } from "./Windowed";

/** A bracket opens with its finished rounds hidden, except that this many final rounds are always shown. */
const FINAL_ROUNDS_SHOWN = 4;
/** The least height in pixels of the slot that holds a match's card. */
const SLOT_HEIGHT = 94;

interface Props {
  matches: Match[];
  /** Draws a match. */
  children: (match: Match) => ReactNode;
}

/**
 * Returns the rounds of the winners' or the losers' half, each with its matches from top to bottom. The grand final and
 * the match for third place follow the winners' rounds.
 */
export function roundsOf(matches: Match[], half: string): Match[][] {
  const sections = half === "LOSERS" ? ["LOSERS"] : ["WINNERS", "GRAND_FINAL", "THIRD_PLACE"];
  return sections.flatMap((section) => {
    const rounds: Match[][] = [];
    for (const match of matches.filter((it) => it.section === section)) (rounds[match.round] ??= []).push(match);
    return rounds.filter((round) => round.some(isShown)).map((round) => round.sort((a, b) => a.position - b.position));
  });
}

export function isShown(match: Match): boolean {
  return !match.isBye && match.status !== "SKIPPED";
}

function isUnfinished(match: Match): boolean {
  return isShown(match) && match.status !== "ENDED";
}

export function nameOf(round: Match[]): string {
  return round.find(isShown)?.label ?? "";
}

/** Returns the view in which a half opens. `from` is the index of the first round that is shown. */
function openingView(matches: Match[], half: string): { half: string; from: number } {
  const from = roundsOf(matches, half).findIndex(
    (round, index, rounds) => round.some(isUnfinished) || index >= rounds.length - FINAL_ROUNDS_SHOWN,
  );
  return { half, from: Math.max(0, from) };
}

/**
 * An elimination bracket. The user chooses the first round that is shown, so that later rounds move closer together and
 * stay readable on a phone.
 */
export function Bracket({ matches, children }: Props): ReactNode {
  const [{ half, from }, setView] = useState(() => openingView(matches, "WINNERS"));
  const [found, setFound] = useState<FoundMatch>();
  const rounds = roundsOf(matches, half);
  const shownMatches = matches.filter(isShown);
  const go = (round: number) => setView({ half, from: clamp(round, 0, rounds.length - 1) });

  function find(teamId: string): void {
    const found = findMatch(shownMatches, teamId);
    const half = found.match.section === "LOSERS" ? "LOSERS" : "WINNERS";
    setView({ half, from: roundsOf(matches, half).findIndex((round) => round.includes(found.match)) });
    setFound(found);
  }

  const halfPicker = matches.some((match) => match.section === "LOSERS") && (
    <SegmentedControl
      aria-label={t.match.half}
      data={["WINNERS", "LOSERS"].map((value) => ({
        value,
        label: value === "LOSERS" ? t.match.losers : t.match.winners,
      }))}
      value={half}
      onChange={(half) => setView(openingView(matches, half))}
    />
  );
  return (
    <Stack gap="sm">
      <TeamFinder teams={teamsIn(shownMatches)} onFind={find} result={found?.summary} />
      <Group gap="xs" justify="space-between">
        {halfPicker}
        <Group gap={4} wrap="nowrap">
          <ActionIcon variant="default" size={36} aria-label={t.match.earlier} onClick={() => go(from - 1)}>
            <ChevronLeft size={18} />
          </ActionIcon>
          <NativeSelect
            aria-label={t.match.fromRound}
            data={rounds.map((round, index) => ({ value: String(index), label: nameOf(round) }))}
            value={from}
            onChange={(event) => go(Number(event.target.value))}
          />
          <ActionIcon variant="default" size={36} aria-label={t.match.later} onClick={() => go(from + 1)}>
            <ChevronRight size={18} />
          </ActionIcon>
        </Group>
      </Group>
      <Rounds key={`${half} ${from}`} rounds={rounds.slice(from)} foundId={found?.match.id} renderMatch={children} />
    </Stack>
  );
}

function Rounds({
  rounds,
  foundId,
  renderMatch,
}: {
  rounds: Match[][];
  foundId?: string;
  renderMatch: Props["children"];
}): ReactNode {
  // Each match has two teams.
  const isLong = rounds.some((round) => round.length * 2 > MAX_DRAWN_WHOLE);
  const isFound = (match: Match) => match.id === foundId;
  return (
    <div
      className={classes.bracket}
      style={{ "--slot-height": `${SLOT_HEIGHT}px` } as CSSProperties}
      role="group"
      aria-label={t.match.bracket}
      tabIndex={0}
    >
      {rounds.map((round, index) => {
        const next = rounds[index + 1]?.[0].section === "THIRD_PLACE" ? undefined : rounds[index + 1];
        const leads = (row: number) => next && (next.length === round.length ? "across" : row % 2 ? "up" : "down");
        const isFed = index > 0 && round[0].section !== "THIRD_PLACE";
        return (
          <div key={round[0].id} className={classes.round}>
            <h2>{nameOf(round)}</h2>
            <Windowed items={round} itemHeight={SLOT_HEIGHT} isLong={isLong} isPinned={isFound}>
              {(match, row) =>
                isShown(match) ? (
                  <div key={match.id} className={classes.slot} data-leads={leads(row)} data-is-fed={isFed || undefined}>
                    <Marked isFound={isFound(match)}>{renderMatch(match)}</Marked>
                  </div>
                ) : (
                  <div key={match.id} className={classes.slot} />
                )
              }
            </Windowed>
          </div>
        );
      })}
    </div>
  );
}
