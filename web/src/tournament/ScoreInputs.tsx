import { Group, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { MatchDetailFragment, MatchResultInput } from "../api/generated";
import { t } from "../messages";
import type { Fields } from "../ui/Form";

/** In a best of several, the scores are games won. */
export function ScoreInputs({ match }: { match: MatchDetailFragment }): ReactNode {
  const figure = {
    type: "number",
    inputMode: "numeric",
    min: 0,
    size: "md",
    withAsterisk: false,
    styles: {
      label: {
        display: "block",
        overflow: "hidden",
        fontSize: "0.875rem",
        textOverflow: "ellipsis",
        whiteSpace: "nowrap",
      },
    },
  } as const;
  return (
    <Group grow align="end" gap="xs" wrap="nowrap">
      <TextInput {...figure} name="homeScore" label={match.home?.name} defaultValue={match.homeScore ?? ""} required />
      <TextInput {...figure} name="awayScore" label={match.away?.name} defaultValue={match.awayScore ?? ""} required />
      <TextInput {...figure} name="overtimes" label={t.match.overtimes} defaultValue={match.overtimes || ""} />
    </Group>
  );
}

export function readScore(fields: Fields): MatchResultInput {
  const figure = (name: string) => fields.number(name) ?? 0;
  return { homeScore: figure("homeScore"), awayScore: figure("awayScore"), overtimes: figure("overtimes") };
}
