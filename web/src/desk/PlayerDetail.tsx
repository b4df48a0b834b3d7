import { useQuery } from "@apollo/client/react";
import { Button, Group, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { EntryDetailDocument, PokerUnregisterDocument } from "../api/generated";
import { t } from "../messages";
import { Figures } from "../ui/Figures";
import { formatDuration } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { DeskButton } from "./announce";
import { type Desk, entryOf, canRunDesk, formatMoney } from "./context";
import { Log } from "./LogTab";
import { PayButton } from "./money/Pay";
import { SaleButtons } from "./PlayersTab";
import { useTask } from "./task";

export function PlayerDetail({ desk, playerId }: { desk: Desk; playerId: string }): ReactNode {
  const [, open] = useTask();
  const entry = entryOf(desk, playerId);
  const messages = t.desk.players;
  const result = useQuery(EntryDetailDocument, { variables: { id: desk.id, playerId } });
  const isPlaying = entry?.status === "ACTIVE" && desk.status !== "COMPLETE";
  const cash = (amount: number | null) => amount !== null && amount !== 0 && formatMoney(desk, amount);
  return (
    <>
      {entry && desk.viewerCanManage && (
        <Group gap="xs">
          <SaleButtons desk={desk} entry={entry} />
          {isPlaying && canRunDesk(desk) && (
            <Button variant="default" onClick={() => open({ kind: "move", player: entry.player })}>
              {messages.move}
            </Button>
          )}
          {isPlaying && desk.status === "RUNNING" && (
            <Button color="red.9" onClick={() => open({ kind: "bust", playerId })}>
              {t.desk.bust.title}
            </Button>
          )}
          {entry.status === "REGISTERED" && (
            <DeskButton
              variant="default"
              mutation={PokerUnregisterDocument}
              variables={{ id: desk.id, playerId }}
              onDone={() => open(null)}
            >
              {messages.unregister}
            </DeskButton>
          )}
          <PayButton desk={desk} entry={entry} />
        </Group>
      )}
      <Loaded result={result} pick={({ pokerTournament: it }) => entry && it?.entry && { ...entry, ...it.entry }}>
        {(it) => (
          <>
            <Figures
              of={[
                [messages.position, !isPlaying && it.position && t.desk.place(it.position)],
                [t.desk.tables.seat, isPlaying && it.seat && t.desk.seat(it.seat)],
                [messages.chips, isPlaying && it.chips.toLocaleString()],
                [messages.onHead, isPlaying && cash(it.bounty)],
                [messages.hitmen, it.hitmen.map(({ name }) => name).join(", ") || null],
                [messages.knockouts, it.bountiesCollected],
                [messages.rebuys, it.rebuys || null],
                [messages.addOns, it.addOns || null],
                [messages.reentries, it.reentries || null],
                [messages.played, formatDuration(it.playingSeconds)],
                [messages.invested, cash(it.invested)],
                [messages.prize, cash(it.prize)],
                [messages.bountyWinnings, cash(it.bountyWinnings)],
                [messages.net, cash(it.net)],
                [messages.paid, cash(it.paid)],
                [messages.points, it.points || null],
              ]}
            />
            <Title order={3}>{messages.history}</Title>
            <Log desk={desk} page={it.history} result={result} />
          </>
        )}
      </Loaded>
    </>
  );
}
