import type { ReactNode } from "react";
import classes from "./Figures.module.css";

/** A label and its value. A figure whose value is null, undefined or false is left out. */
export type Figure = [label: string, value: ReactNode];

/** Labelled values, one under the other, or side by side with `isRow`. */
export function Figures({ of, isRow }: { of: Figure[]; isRow?: boolean }): ReactNode {
  return (
    <dl className={isRow ? classes.row : classes.list}>
      {of
        .filter(([, value]) => value !== null && value !== undefined && value !== false)
        .map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
