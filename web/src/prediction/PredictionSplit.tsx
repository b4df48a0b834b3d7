import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";
import type { OpenMatch } from "../tournament/context";

/** How the crowd picked, once predictions are locked. */
export function PredictionSplit({ match: { predictionSplit: split, home, away } }: { match: OpenMatch }): ReactNode {
  if (!split?.total || !home || !away) return null;
  const share = (count: number | null) => Math.round((100 * (count ?? 0)) / split.total);
  return (
    <Text size="sm" c="dimmed">
      {t.prediction.split(home.name, share(split.home), away.name, share(split.away))}
    </Text>
  );
}
