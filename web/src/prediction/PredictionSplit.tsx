import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { MatchDetailFragment } from "../api/generated";
import { t } from "../messages";

/** How the crowd picked, once predictions are locked. */
export function PredictionSplit({
  match: { predictionSplit: split, home, away },
}: {
  match: MatchDetailFragment;
}): ReactNode {
  if (!split?.total || !home || !away) return null;
  const share = (count: number | null) => Math.round((100 * (count ?? 0)) / split.total);
  return (
    <Text size="sm" c="dimmed">
      {t.prediction.split(home.name, share(split.home), away.name, share(split.away))}
    </Text>
  );
}
