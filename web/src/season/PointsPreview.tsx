import { useQuery } from "@apollo/client/react";
import { Alert, Card, Group, NativeSelect, Text } from "@mantine/core";
import { useDebouncedValue, useInputState } from "@mantine/hooks";
import type { ReactNode } from "react";
import { toApiError } from "../api/errors";
import { PointsPreviewDocument } from "../api/generated";
import { t } from "../messages";
import { formatPoints, ordinal } from "../messages/general";
import { cutAtFault, FaultQuote } from "../ui/FaultQuote";
import classes from "./PointsPreview.module.css";
import type { Scoring } from "./scoring";

const TYPING_PAUSE_MS = 300;
const ENTRANT_COUNTS = ["4", "8", "16", "32", "64"];
const messages = t.season.form;

/** Shows the points that each place would get, or what is wrong with the formula. */
export function PointsPreview(props: { scoring: Scoring | null }): ReactNode {
  const [entrants, setEntrants] = useInputState("8");
  // The scoring is a new object at each render, so it is debounced as text.
  const [settled] = useDebouncedValue(JSON.stringify(props.scoring), TYPING_PAUSE_MS);
  const scoring = JSON.parse(settled) as Scoring | null;
  const { data, previousData, error } = useQuery(PointsPreviewDocument, {
    variables: { ...scoring, entrants: Number(entrants) },
    skip: !scoring,
  });
  if (!scoring) return null;
  if (error) {
    const { message, column, length } = toApiError(error);
    const [before, words, after] =
      column && "pointsFormula" in scoring ? cutAtFault(scoring.pointsFormula, column, length || 1) : [];
    return (
      <Alert color="red" title={message}>
        {/* A formula that ends too soon has no character at fault, so a space after it is marked. */}
        {before !== undefined && <FaultQuote parts={[before, words || "\u00a0", after ?? ""]} />}
      </Alert>
    );
  }
  return (
    <Card component="section" aria-label={messages.preview}>
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Text size="sm">{messages.preview}</Text>
        <NativeSelect
          flex="none"
          aria-label={messages.entrants}
          data={ENTRANT_COUNTS.map((value) => ({ value, label: t.desk.entrants(Number(value)) }))}
          value={entrants}
          onChange={setEntrants}
        />
      </Group>
      <dl className={classes.places}>
        {(data ?? previousData)?.points.map((points, index) => (
          <div key={index}>
            <dt>{ordinal(index + 1)}</dt>
            <dd>{formatPoints(points)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
