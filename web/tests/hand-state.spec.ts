// The pad works out the state of a hand without the server. In this test both play the same seeded random hands, with
// many short stacks, and must agree at each step.

import type { HandInput } from "../src/api/generated";
import { computeHandState, type Move, sizesOf } from "../src/hand/pad/handState";
import { act, deal, foldToHero, show, wager } from "../src/hand/pad/lines";
import { positionsFor, tableOf } from "../src/hand/pad/table";
import { expect, test } from "./harness";

const HANDS = 15;
const STATE = `hand { id status totalPot actions { kind seat amount cards }
  players { position name isHero stack ante blind cards }
  nextDecision { seat toCall minRaiseTo maxRaiseTo sizes { thirdPot halfPot pot twicePot twiceBet } } }`;

test("the pad and the server agree on whose turn it is, and on what they may do", async ({ server }) => {
  await server.stop();
  await server.start("--rate-limit", "off");
  const token = await server.guest("Ada");
  let seed = 7;
  const randomBelow = (bound: number) => (seed = (seed * 48_271) % 2_147_483_647) % bound;

  for (let count = 0; count < HANDS; count++) {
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
        straddle: position === "UTG" && randomBelow(3) === 0 ? 20 : undefined,
      })),
    };
    const literal = JSON.stringify(input).replace(/"(\w+)"/g, "$1");
    let { hand } = await server.run(token, `handCreate(input: ${literal}) { ${STATE} }`);
    const table = tableOf(input);
    const moves: Move[] = [];
    const lines: string[] = [literal];
    const deck = [..."23456789TJQKA"].flatMap((rank) => [..."shdc"].map((suit) => rank + suit));
    const draw = (cards: number) => Array.from({ length: cards }, () => deck.splice(randomBelow(deck.length), 1)[0]);
    expect(hand.players, literal).toEqual(table.players);

    for (;;) {
      const { next, pot, board } = computeHandState(table, moves);
      const transcript = lines.join("\n");
      const status = { turn: "BETTING", board: "DEALING", show: "SHOWDOWN", end: "COMPLETE" }[next.kind];
      // If a board card is unknown, the pad treats the hand as over, while the server keeps it at the showdown.
      const isUnsettled = next.kind === "end" && board.includes(null) && hand.status === "SHOWDOWN";
      expect([isUnsettled ? "SHOWDOWN" : status, pot], transcript).toEqual([hand.status, hand.totalPot]);
      expect(computeHandState({ ...table, players: hand.players }, hand.actions).next, transcript).toEqual(next);
      if (next.kind === "end") break;

      let line;
      if (next.kind === "board")
        line = deal(board.length, randomBelow(10) > 0 ? draw(next.count) : Array(next.count).fill(null));
      else if (next.kind === "show")
        line = randomBelow(3) > 0 ? show(table, next.seat, draw(2)) : act(table, next.seat, "MUCK");
      else {
        const { seat, toCall, range, facing } = next;
        const { sizes, ...decision } = hand.nextDecision;
        expect({ seat, toCall, minRaiseTo: range?.[0] ?? null, maxRaiseTo: range?.[1] ?? null }, transcript).toEqual(
          decision,
        );
        const own = range && Object.values(sizesOf(next, range, pot));
        expect(own, transcript).toEqual(
          sizes ? [sizes.thirdPot, sizes.halfPot, sizes.pot, sizes.twiceBet ?? sizes.twicePot] : undefined,
        );
        const choice = randomBelow(10);
        if (choice < 3 && range) line = wager(table, seat, facing > 0 ? "RAISE" : "BET", [...range, own![0]][choice]);
        else if (choice === 3) line = foldToHero(table, moves);
        line ??= act(table, seat, choice === 4 ? "FOLD" : toCall > 0 ? "CALL" : "CHECK");
      }
      moves.push(...line.moves!);
      lines.push(line.text);
      const answer = await server.run(
        token,
        `handAddLine(handId: "${hand.id}", text: "${line.text}") { warnings { message } ${STATE} }`,
      );
      expect(answer.warnings, transcript).toEqual([]);
      hand = answer.hand;
    }
  }
});
