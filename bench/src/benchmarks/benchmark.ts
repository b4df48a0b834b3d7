/** One piece of work on which Podium is compared with its peers. It makes one row of the table of results. */
export interface Benchmark {
  name: string;
  unit: string;
  /** The highest acceptable ratio of Podium's figure to that of the best of `baselines`. */
  target: number;
  /** The names of the peers that the target applies to. */
  baselines: string[];
  /** Returns a function for each program that measures it once, by the program's name. One name is "Podium". */
  measures(): Promise<Record<string, () => Promise<number>>>;
}
