/** What the phones and the stations share: where the event is, what has been reported, and what went wrong. */
export class Room {
  /** The time at which each result was sent, by the id of its match. */
  readonly sentAt = new Map<string, number>();
  /** The number of results that the server has acknowledged. */
  acknowledged = 0;
  /** The milliseconds that each result took to reach each phone. */
  readonly delays: number[] = [];
  /** The number of refusals for each reason. */
  readonly refusals = new Map<string, number>();
  isOpen = true;

  constructor(
    readonly address: string,
    readonly tournamentId: string,
    readonly matchCount: number,
    /** The paths of the app's entry assets. */
    readonly assets: string[],
  ) {}

  /** Counts a refusal under its error code if it has one, because messages differ in request ids and times to wait. */
  refuse(what: string, why: string): void {
    const reason = `${what}: ${/"code":"(\w+)"/.exec(why)?.[1] ?? why.slice(0, 200)}`;
    this.refusals.set(reason, (this.refusals.get(reason) ?? 0) + 1);
  }

  /** Returns what `request` gives. If it fails for any reason, this counts a refusal and returns undefined. */
  async attempt<T>(what: string, request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      this.refuse(what, (error as Error).message);
    }
  }
}
