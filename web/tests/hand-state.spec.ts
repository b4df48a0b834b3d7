// The pad works out a hand without the server. These tests check it against seeded random hands from the Rust rules, which
// have short stacks, antes, straddles, posts, unusual least bets, side pots, rake, cash-outs and several boards.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { HandInput } from "../src/api/generated";
import { Betting, type Move } from "../src/hand/pad/betting";
import { computeHandState, sizesOf } from "../src/hand/pad/handState";
import { act, deal, foldToHero, show, wager } from "../src/hand/pad/lines";
import { localReplay } from "../src/hand/pad/localReplay";
import { positionsFor, tableOf } from "../src/hand/pad/table";
import { expect, test } from "./harness";

const GENERATOR = fileURLToPath(new URL("../../target/debug/examples/random_hands", import.meta.url));
const HANDS = 3000;
const HANDS_PER_REQUEST = 100;
const TABLE = `decimals currencySign smallBlind bigBlind minBet hasDeadAntes allowsAnyRaise
  players { position name isHero stack ante blind post cashOut cards }`;
const HAND = `${TABLE} status totalPot rake reruns finishingStacks actions { kind seat amount cards }
  decisions { seat toCall minRaiseTo maxRaiseTo pot sizes { thirdPot halfPot pot twicePot twiceBet } }`;

/** Each decision of a hand as the pad sees it, in the shape of the API's. */
function decisionsOf(hand) {
  const betting = new Betting(hand);
  return hand.actions.flatMap((move: Move) => {
    betting.gather();
    const { turn, pot } = betting;
    betting.play(move);
    if (turn?.seat !== move.seat) return [];
    const { seat, toCall, range } = turn;
    const sizes = range ? Object.values(sizesOf(turn, range, pot)) : null;
    return { seat, toCall, minRaiseTo: range?.[0] ?? null, maxRaiseTo: range?.[1] ?? null, pot, sizes };
  });
}

test("the pad agrees with the Rust rules on every decision and result of thousands of hands", async ({ server }) => {
  await server.stop();
  await server.start("--rate-limit", "off");
  const token = await server.guest("Ada");
  const texts = execFileSync(GENERATOR, [String(HANDS)], { encoding: "utf8", maxBuffer: 1 << 26 }).split("\0");
  let checked = 0;
  for (let start = 0; start < HANDS; start += HANDS_PER_REQUEST) {
    const some = texts.slice(start, start + HANDS_PER_REQUEST);
    const text = JSON.stringify(some.map((phh, index) => `[${index + 1}]\n${phh}`).join("\n"));
    const { hands } = await server.run(token, `handImport(text: ${text}, dryRun: true) { hands { ${HAND} } }`);
    for (const [index, hand] of hands.entries()) {
      const { next, pot } = computeHandState(hand, hand.actions, [...hand.players.keys()]);
      const settlement = { rake: hand.rake, reruns: hand.reruns, cashOuts: hand.players.map((it) => it.cashOut) };
      const replay = localReplay({ id: "", createdAt: "" }, hand, hand.actions, settlement);
      const stacks = replay.status === "COMPLETE" ? replay.frames.at(-1)!.seats.map(({ stack }) => stack) : null;
      const found = { next: next.kind, pot, stacks, decisions: decisionsOf(hand) };
      const expected = {
        next: { BETTING: "turn", DEALING: "board", SHOWDOWN: "end", COMPLETE: "end" }[hand.status],
        pot: hand.totalPot,
        stacks: hand.finishingStacks,
        decisions: hand.decisions.map(({ sizes, ...rest }) => ({
          ...rest,
          sizes: sizes && [sizes.thirdPot, sizes.halfPot, sizes.pot, sizes.twiceBet ?? sizes.twicePot],
        })),
      };
      // Playwright records every assertion as a step, which is too slow for this many.
      if (JSON.stringify(found) !== JSON.stringify(expected)) expect(found, some[index]).toEqual(expected);
      checked++;
    }
  }
  expect(checked).toBe(HANDS);
});

test("the server makes the pad's tables, and reads its taps as the pad means them", async ({ server }) => {
  await server.stop();
  await server.start("--rate-limit", "off");
  const token = await server.guest("Ada");
  let seed = 7;
  const randomBelow = (bound: number) => (seed = (seed * 48_271) % 2_147_483_647) % bound;

  for (let count = 0; count < 15; count++) {
    const positions = positionsFor(2 + randomBelow(9));
    const input: HandInput = {
      smallBlind: randomBelow(8) > 0 || positions.length === 2 ? 5 : 0,
      bigBlind: 10,
      decimals: 2 * randomBelow(2),
      ...[{}, {}, { ante: 3 }, { bigBlindAnte: 10 }][randomBelow(4)],
      hero: positions[randomBelow(positions.length)],
      players: positions.map((position) => ({
        position,
        stack: 1 + randomBelow([25, 90, 400][randomBelow(3)]),
        straddle: position === positions[2] && randomBelow(3) === 0 ? 20 : undefined,
      })),
    };
    const literal = JSON.stringify(input).replace(/"(\w+)"/g, "$1");
    const { id, ...made } = (await server.run(token, `handCreate(input: ${literal}) { hand { id ${TABLE} } }`)).hand;
    const table = tableOf(input);
    expect(made, literal).toEqual(table);

    const moves: Move[] = [];
    const deck = [..."23456789TJQKA"].flatMap((rank) => [..."shdc"].map((suit) => rank + suit));
    const draw = (cards: number) => Array.from({ length: cards }, () => deck.splice(randomBelow(deck.length), 1)[0]);
    for (;;) {
      const { next, board } = computeHandState(table, moves);
      if (next.kind === "end") break;
      let line;
      if (next.kind === "board")
        line = deal(board.length, randomBelow(10) > 0 ? draw(next.count) : Array(next.count).fill(null));
      else if (next.kind === "show")
        line = randomBelow(3) > 0 ? show(table, next.seat, draw(2)) : act(table, next.seat, "MUCK");
      else {
        const { seat, toCall, range, facing } = next;
        const choice = randomBelow(10);
        if (choice < 3 && range) line = wager(table, seat, facing > 0 ? "RAISE" : "BET", range[choice % 2]);
        else if (choice === 3) line = foldToHero(table, moves);
        line ??= act(table, seat, choice === 4 ? "FOLD" : toCall > 0 ? "CALL" : "CHECK");
      }
      moves.push(...line.moves!);
      const fields = "warnings { message } hand { totalPot actions { kind seat } }";
      expect(await server.run(token, `handAddLine(handId: "${id}", text: "${line.text}") { ${fields} }`)).toEqual({
        warnings: [],
        hand: {
          totalPot: computeHandState(table, moves).pot,
          actions: moves.map(({ kind, seat }) => ({ kind, seat })),
        },
      });
    }
  }
});
