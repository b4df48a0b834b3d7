import { Button, Card, Group, Stack, Text } from "@mantine/core";
import { Tv } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import {
  PokerClockAdjustDocument,
  PokerClockJumpDocument,
  PokerClockPauseDocument,
  PokerClockResumeDocument,
} from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { dotted } from "../ui/format";
import { ActionItem, Options } from "../ui/OptionsMenu";
import { Section } from "../ui/Page";
import { anteOf, blindsOf, timeOf, useReading } from "./clock";
import { type Desk, useDesk } from "./context";

const words = t.desk.clock;

export function ClockTab(): ReactNode {
  const desk = useDesk();
  const [{ id, levels, clock }, maySet] = [desk, desk.viewerCanManage && desk.status === "RUNNING"];
  const jump = (level: number, label: string) => (
    <ActionButton
      variant="default"
      px="xs"
      disabled={!levels[level - 1]}
      mutation={PokerClockJumpDocument}
      variables={{ id, level }}
      confirm={words.jumpWarning(level)}
    >
      {label}
    </ActionButton>
  );
  const adjust = (seconds: number, label: string) => (
    <ActionButton variant="default" px="xs" mutation={PokerClockAdjustDocument} variables={{ id, seconds }}>
      {label}
    </ActionButton>
  );
  return (
    <Stack maw={560}>
      <Face desk={desk} />
      {maySet && (
        <>
          <Group grow gap="xs">
            {adjust(-60, words.less)}
            <ActionButton
              px="xs"
              mutation={clock.isRunning ? PokerClockPauseDocument : PokerClockResumeDocument}
              variables={{ id }}
            >
              {clock.isRunning ? words.pause : words.resume}
            </ActionButton>
            {adjust(60, words.more)}
          </Group>
          <Group grow gap="xs">
            {jump(clock.level.number - 1, words.previous)}
            {jump(clock.level.number + 1, words.next)}
          </Group>
        </>
      )}
      <Button component={Link} to={`/poker/${id}/tv`} variant="default" leftSection={<Tv size={16} />}>
        {words.tv}
      </Button>
      <Section title={words.levels}>
        <ol className="rows">
          {levels.map((level) => (
            <li key={level.number} aria-current={level.number === clock.level.number} style={{ minHeight: "2.5rem" }}>
              <Text c="dimmed" miw="1.5rem" className="figures">
                {level.number}
              </Text>
              <Text flex={1} fw={600} c={level.number === clock.level.number ? "var(--accent)" : undefined}>
                {dotted(blindsOf(level), anteOf(level))}
              </Text>
              <Text size="sm" c="dimmed" className="figures">
                {words.minutes(Math.round(level.seconds / 60))}
              </Text>
              {maySet && (
                <Options of={words.level(level.number)}>
                  <ActionItem mutation={PokerClockJumpDocument} variables={{ id, level: level.number }}>
                    {words.jump}
                  </ActionItem>
                </Options>
              )}
            </li>
          ))}
        </ol>
      </Section>
    </Stack>
  );
}

function Face({ desk }: { desk: Desk }): ReactNode {
  const reading = useReading(desk);
  return (
    <Card ta="center">
      <Text role="timer" fz={64} fw={800} lh={1.1} className="figures">
        {timeOf(reading)}
      </Text>
      <Text fw={600}>{dotted(blindsOf(reading.level), anteOf(reading.level))}</Text>
    </Card>
  );
}
