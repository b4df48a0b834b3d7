import { Card, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { RegularEventFragment } from "../../api/generated";
import { t } from "../../messages";
import { formatDate } from "../../ui/format";

const HEIGHT = 140;
/** The room above and below the line, for the figures at its highest and lowest points. */
const MARGIN = 24;
/** The height stands for at least this many rating points, so that a small change looks small. */
const MIN_RANGE = 100;

/** Draws a player's rating after each of these events, which come newest first. It needs two rated events. */
export function RatingChart({ events }: { events: RegularEventFragment[] }): ReactNode {
  const rated = events.flatMap(({ event, rating }) => (rating ? [{ ...event, value: rating.value }] : [])).reverse();
  if (rated.length < 2) return null;
  const values = rated.map(({ value }) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const scale = (HEIGHT - 2 * MARGIN) / Math.max(highest - lowest, MIN_RANGE);
  // Widths are percentages, so the chart fills its card without stretching its text.
  const x = (index: number) => `${6 + (88 * index) / (rated.length - 1)}%`;
  const y = (index: number) => HEIGHT / 2 - (values[index] - (lowest + highest) / 2) * scale;
  const figure = (value: number, offset: number) => (
    <text x={x(values.lastIndexOf(value))} y={y(values.lastIndexOf(value)) + offset} textAnchor="middle">
      {value}
    </text>
  );
  return (
    <Card>
      <svg
        role="img"
        aria-label={t.rating.chart(values[0], values.at(-1)!, values.length)}
        width="100%"
        height={HEIGHT}
      >
        <g stroke="var(--accent)" strokeWidth={2} fill="var(--accent)">
          {rated.map(({ id, name, value }, index) => (
            <g key={id}>
              {index > 0 && <line x1={x(index - 1)} y1={y(index - 1)} x2={x(index)} y2={y(index)} />}
              <circle cx={x(index)} cy={y(index)} r={2.5}>
                <title>{t.rating.after(name, value)}</title>
              </circle>
            </g>
          ))}
        </g>
        <g fill="currentColor" fontSize={12}>
          {figure(highest, -10)}
          {lowest < highest && figure(lowest, 19)}
        </g>
      </svg>
      <Group justify="space-between">
        {[rated[0], rated.at(-1)!].map(({ id, startedAt }) => (
          <Text key={id} size="xs" c="dimmed">
            {startedAt && formatDate(startedAt)}
          </Text>
        ))}
      </Group>
    </Card>
  );
}
