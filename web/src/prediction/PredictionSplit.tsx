import { useQuery } from "@apollo/client/react";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { SplitDocument } from "../api/generated";
import { t } from "../messages";
import type { OpenMatch } from "../tournament/context";

/** How the crowd picked, once predictions are locked. The server doesn't cache it, so a refusal shows nothing. */
export function PredictionSplit({ match: { id, home, away } }: { match: OpenMatch }): ReactNode {
  const found = useQuery(SplitDocument, { variables: { id } }).data?.match;
  const split = found && "predictionSplit" in found ? found.predictionSplit : null;
  if (!split?.total || !home || !away) return null;
  const share = (count: number | null) => Math.round((100 * (count ?? 0)) / split.total);
  return (
    <Text size="sm" c="dimmed">
      {t.prediction.split(home.name, share(split.home), away.name, share(split.away))}
    </Text>
  );
}
