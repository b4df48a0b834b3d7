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
import { joinWithDots } from "../ui/format";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { Section } from "../ui/Page";
import { formatAnte, formatBlinds, formatTimeLeft, useClockState } from "./clock";
import { canRunDesk, type Desk, useDesk } from "./context";
import { useTask } from "./task";

const messages = t.desk.clock;

export function ClockTab(): ReactNode {
  const desk = useDesk();
  const [, open] = useTask();
  const { id, levels, clock } = desk;
  const maySet = desk.viewerCanManage && desk.status === "RUNNING";
  const jump = (level: number, label: string) => (
    <ActionButton
      variant="default"
      px="xs"
      disabled={!levels[level - 1]}
      mutation={PokerClockJumpDocument}
      variables={{ id, level }}
      confirm={messages.jumpWarning(level)}
    >
      {label}
    </ActionButton>
  );
  const adjust = (seconds: number, label: string) => (
    <ActionButton variant="default" px="xs" mutation={PokerClockAdjustDocument} variables={{ id, seconds }}>
      {label}
    </ActionButton>
  );
  const edit = canRunDesk(desk) && (
    <Button variant="default" onClick={() => open({ kind: "levels" })}>
      {t.general.edit}
    </Button>
  );
  return (
    <Stack maw={560}>
      <ClockFace desk={desk} />
      {maySet && (
        <>
          <Group grow gap="xs">
            {adjust(-60, messages.less)}
            <ActionButton
              px="xs"
              mutation={clock.isRunning ? PokerClockPauseDocument : PokerClockResumeDocument}
              variables={{ id }}
            >
              {clock.isRunning ? messages.pause : messages.resume}
            </ActionButton>
            {adjust(60, messages.more)}
          </Group>
          <Group grow gap="xs">
            {jump(clock.level.number - 1, messages.previous)}
            {jump(clock.level.number + 1, messages.next)}
          </Group>
        </>
      )}
      <Button component={Link} to={`/poker/${id}/tv`} variant="default" leftSection={<Tv size={16} />}>
        {messages.tv}
      </Button>
      <Section title={messages.levels} aside={edit}>
        <ol className="rows">
          {levels.map((level) => (
            <li key={level.number} aria-current={level.number === clock.level.number} style={{ minHeight: "2.5rem" }}>
              <Text c="dimmed" miw="1.5rem" className="figures">
                {level.number}
              </Text>
              <Text flex={1} fw={600} c={level.number === clock.level.number ? "var(--accent)" : undefined}>
                {joinWithDots(formatBlinds(level), formatAnte(level))}
              </Text>
              <Text size="sm" c="dimmed" className="figures">
                {messages.minutes(Math.round(level.seconds / 60))}
              </Text>
              {maySet && (
                <OptionsMenu of={messages.level(level.number)}>
                  <ActionItem mutation={PokerClockJumpDocument} variables={{ id, level: level.number }}>
                    {messages.jump}
                  </ActionItem>
                </OptionsMenu>
              )}
            </li>
          ))}
        </ol>
      </Section>
    </Stack>
  );
}

function ClockFace({ desk }: { desk: Desk }): ReactNode {
  const clockState = useClockState(desk);
  return (
    <Card ta="center">
      <Text role="timer" fz={64} fw={800} lh={1.1} className="figures">
        {formatTimeLeft(clockState)}
      </Text>
      <Text fw={600}>{joinWithDots(formatBlinds(clockState.level), formatAnte(clockState.level))}</Text>
    </Card>
  );
}
