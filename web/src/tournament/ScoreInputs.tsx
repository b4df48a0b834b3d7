import { TextInput } from "@mantine/core";
import type { FocusEvent, ReactNode } from "react";
import type { MatchDetailFragment, MatchResultInput } from "../api/generated";
import { t } from "../messages";
import type { Bind, Fields } from "../ui/Form";
import classes from "./ScoreInputs.module.css";

/** If a team's name has more characters than this, each input gets a row of its own. */
const LONGEST_IN_COLUMN = 10;

/** Returns the score form's values. A running match starts at 0–0, so that a referee can fill in only one side. */
export function scoreOf({ status, homeScore, awayScore, overtimes }: MatchDetailFragment) {
  const unset = status === "RUNNING" ? 0 : null;
  return { homeScore: homeScore ?? unset, awayScore: awayScore ?? unset, overtimes: overtimes || null };
}

interface Props {
  match: MatchDetailFragment;
  bind: Bind<ReturnType<typeof scoreOf>>;
}

/** The inputs for two scores and the overtimes. The score of a whole best-of series is the number of games won. */
export function ScoreInputs({ match, bind }: Props): ReactNode {
  const figure = {
    type: "number",
    inputMode: "numeric",
    min: 0,
    size: "md",
    withAsterisk: false,
    onFocus: (event: FocusEvent<HTMLInputElement>) => event.target.select(),
  } as const;
  // A name is never cut short, because two teams' names may differ only at the end.
  const hasLongName = [match.home, match.away].some((team) => team && team.name.length > LONGEST_IN_COLUMN);
  return (
    <div className={hasLongName ? classes.rows : classes.columns}>
      <TextInput {...figure} {...bind("homeScore")} label={match.home?.name} required />
      <TextInput {...figure} {...bind("awayScore")} label={match.away?.name} required />
      <TextInput {...figure} {...bind("overtimes")} label={t.match.overtimes} />
    </div>
  );
}

export function readScore(fields: Fields): MatchResultInput {
  const figure = (name: string) => fields.number(name) ?? 0;
  return { homeScore: figure("homeScore"), awayScore: figure("awayScore"), overtimes: figure("overtimes") };
}
