// A large event: 500 games that each move once a second, with 20 subscribers each.

import { setTimeout as sleep } from "node:timers/promises";
import { MOVE, watch } from "./drivers/graphql.js";
import { Socket } from "./graphql.js";
import { scripts, type Step } from "./kalah.js";
import { cpuOf, figure, mapConcurrently, percentile, range, residentKiB, table, withTimeout } from "./measure.js";
import { Podium } from "./podium.js";
import { checkUpdate } from "./benchmarks/live.js";

const [GAMES, SUBSCRIBERS] = [500, 20];
const HAND = `Blinds 1/2. BTN has AsKh, BB has QdQc. BTN raises to 6, SB folds, BB calls.
  Flop Kd 7c 2h. BB checks, BTN bets 8, BB calls. Turn 3s. BB checks, BTN bets 20, BB calls.
  River 9d. BB checks, BTN checks`;

/** Games of several lengths, so that they don't all end together. */
const scriptSources = range(30).map((index) => scripts(30 + index));

/** Twenty subscribers who stay together. The first two play one game after another, and the others watch. */
class GameGroup {
  private constructor(
    private readonly tokens: string[],
    private readonly sockets: Socket[],
  ) {}

  static async connect(podium: Podium): Promise<GameGroup> {
    const tokens = await mapConcurrently(SUBSCRIBERS, 1, () => podium.guest());
    return new GameGroup(tokens, await Promise.all(tokens.map((token) => Socket.open(podium.server.address, token))));
  }

  /**
   * Plays games for ever, with one move `offset` ms after each whole second. Calls `recordDelay` with the milliseconds
   * that each move took to reach each subscriber.
   */
  async play(
    podium: Podium,
    games: Iterator<Step[], never>,
    offset: number,
    recordDelay: (delay: number) => void,
  ): Promise<never> {
    for (;;) {
      const [id, script, sentAt] = [await podium.game(this.tokens), games.next().value, [] as number[]];
      const subscribe = async (socket: Socket) => {
        const received = { count: 0 };
        const end = await watch(socket, id, (update) => {
          recordDelay(performance.now() - sentAt[received.count]);
          checkUpdate(update, script[received.count++]);
        });
        return { received, end };
      };
      const subscribers = await Promise.all(this.sockets.map(subscribe));
      for (const { side, pit, number } of script) {
        await sleep(1100 - ((performance.now() - offset + 100) % 1000));
        sentAt.push(performance.now());
        this.sockets[side].send(MOVE, { id, pit, number });
      }
      const delivery = async () => {
        while (subscribers.some(({ received }) => received.count < script.length)) await sleep(100);
      };
      await withTimeout(`the last move of ${id}`, delivery());
      subscribers.forEach(({ end }) => end());
    }
  }
}

/** Renders one video after another, for at least `seconds`. */
async function renderVideos(podium: Podium, seconds: number): Promise<void> {
  const token = await podium.guest();
  const importHand = "mutation($text: String!) { handImport(text: $text) { hands { id } } }";
  const [hand] = (await podium.request<{ hands: { id: string }[] }>(token, importHand, { text: HAND })).hands;
  const requestVideo = `mutation($id: ID!, $watermark: String) {
    handExportVideo(handId: $id, options: { watermark: $watermark, equities: true }) { export { id } } }`;
  for (let count = 0, end = Date.now() + seconds * 1000; Date.now() < end; count++) {
    const requested = await podium.request<{ export: { id: string } }>(token, requestVideo, {
      ...hand,
      watermark: `Take ${count}`,
    });
    const statusQuery = "query($id: ID!) { export(id: $id) { url failure } }";
    for (;;) {
      const { url, failure } = await podium.request<Record<string, string | null>>(
        token,
        statusQuery,
        requested.export,
      );
      if (failure) throw new Error(failure);
      if (url) break;
      await sleep(50);
    }
  }
}

export async function largeEvent(minutes: number): Promise<string> {
  const podium = await Podium.start();
  const { pid } = podium.server;
  let delays: number[] = [];
  const groups = await mapConcurrently(GAMES, 8, () => GameGroup.connect(podium));
  for (const [index, group] of groups.entries()) {
    void group.play(podium, scriptSources[index % scriptSources.length], (index * 1000) / GAMES, (delay) =>
      delays.push(delay),
    );
    await sleep(10);
  }
  await sleep(5000);

  const rows: (string | number)[][] = [
    ["", "Deliveries a second", "Median, ms", "99th percentile, ms", "Cores used", "Memory, MiB"],
  ];
  const observe = async (name: string, during: () => Promise<unknown>) => {
    delays = [];
    const began = performance.now();
    const cpu = await cpuOf([pid], during);
    const [seconds, taken] = [(performance.now() - began) / 1000, delays];
    const figures = [
      taken.length / seconds,
      percentile(taken, 50),
      percentile(taken, 99),
      cpu / seconds,
      residentKiB(pid) / 1024,
    ];
    rows.push([name, ...figures.map(figure)]);
    console.error(`  ${rows.at(-1)?.join(", ")}`);
  };
  for (const minute of range(minutes)) await observe(`Minute ${minute + 1}`, () => sleep(60_000));
  await observe("While videos render", () => renderVideos(podium, 30));
  return table(rows);
}
