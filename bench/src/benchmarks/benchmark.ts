/** A row of the table: one piece of work, and how to measure each program on it once. */
export interface Row {
  name: string;
  unit: string;
  /** The most that Podium may take, as a share of what the best of `rivals` takes. */
  target: number;
  rivals: string[];
  /** Each by the program's name, with Podium among them. */
  measures(): Promise<Record<string, () => Promise<number>>>;
}
