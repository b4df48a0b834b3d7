/** One thing that a benchmark measures. It makes one row of the table. */
export interface Figure {
  label: string;
  unit: string;
  /** The highest acceptable ratio of the large installation's figure to the small one's. */
  maxRatio?: number;
  /** The highest acceptable figure on the large installation. */
  max?: number;
}

/** One piece of work that is measured on a small installation and on a large one. */
export interface GrowthBenchmark {
  name: string;
  /** What `sizes` count, such as "teams". */
  unit: string;
  sizes: [small: number, large: number];
  figures: Figure[];
  /** Sets up an installation of one size. Returns a function that measures it once, and gives each of `figures`. */
  prepare(size: number): Promise<() => Promise<number[]>>;
}
