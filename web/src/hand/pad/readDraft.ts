import type { ReplayFragment } from "../../api/generated";
import type { Draft } from "../drafts";
import { settlementOf } from "../SettlementForm";
import type { Move, Table } from "./betting";
import { computeHandState, type HandState } from "./handState";
import { localReplay } from "./localReplay";
import type { Settlement } from "./showdown";
import { tableOf } from "./table";

interface DraftHand {
  table: Table;
  /** The moves of each step. They are missing for a typed line that the server has not parsed yet. */
  steps: (Move[] | undefined)[];
  /** The moves up to the first such line. */
  moves: Move[];
  state: HandState;
  settlement: Settlement;
}

export function isAboutCards({ kind }: Move): boolean {
  return kind === "SHOW" || kind === "MUCK";
}

/** Works out the hand that a draft stands for: the server's copy, followed by what is still to be sent. */
export function readDraft({ hand, table: input, cards, lines, unknownSeats, settlement }: Draft): DraftHand {
  const steps: DraftHand["steps"] =
    hand?.stepStarts.map((start, nth, starts) => hand.actions.slice(start, starts[nth + 1])) ?? [];
  for (const { isTakeBack, moves } of lines) {
    if (isTakeBack) steps.pop();
    else steps.push(moves);
  }
  const moves = steps.slice(0, [...steps, undefined].indexOf(undefined)).flatMap((step) => step!);
  const base = hand ?? tableOf(input!);
  const players = base.players.map((player) => {
    if (lines.some(({ forgets }) => forgets === player.position)) return { ...player, cards: [null, null] };
    return player.isHero && cards ? { ...player, cards } : player;
  });
  const table = { ...base, players };
  const countBets = (all: Move[]) => all.filter((move) => !isAboutCards(move)).length;
  const isAsStored = hand && countBets(hand.actions) === countBets(moves);
  const stored = isAsStored ? settlementOf(hand) : { rake: 0, reruns: [], cashOuts: [] };
  const state = computeHandState(table, moves, unknownSeats);
  return { table, steps, moves, state, settlement: { ...stored, ...settlement } };
}

export function isFinished(draft: Draft): boolean {
  return readDraft(draft).state.next.kind === "end";
}

/** The draft's replay. It has the draft's id. */
export function replayOf(draft: Draft): ReplayFragment {
  const { table, moves, settlement } = readDraft(draft);
  return localReplay(draft, table, moves, settlement);
}
