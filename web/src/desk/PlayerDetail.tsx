import { useQuery } from "@apollo/client/react";
import { Button, Group, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { EntryDetailDocument, PokerUnregisterDocument } from "../api/generated";
import { t } from "../messages";
import { Figures } from "../ui/Figures";
import { clockTime } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { DeskButton } from "./announce";
import { type Desk, entryOf, isAtWork, money } from "./context";
import { Log } from "./LogTab";
import { PayButton } from "./MoneyTab";
import { SaleButtons } from "./PlayersTab";
import { useTask } from "./task";

export function PlayerDetail({ desk, playerId }: { desk: Desk; playerId: string }): ReactNode {
  const [[, open], entry, words] = [useTask(), entryOf(desk, playerId), t.desk.players];
  const result = useQuery(EntryDetailDocument, { variables: { id: desk.id, playerId } });
  const isPlaying = entry?.status === "ACTIVE" && desk.status !== "COMPLETE";
  const cash = (amount: number | null) => amount !== null && amount !== 0 && money(desk, amount);
  return (
    <>
      {entry && desk.viewerCanManage && (
        <Group gap="xs">
          <SaleButtons desk={desk} entry={entry} />
          {isPlaying && isAtWork(desk) && (
            <Button variant="default" onClick={() => open({ kind: "move", player: entry.player })}>
              {words.move}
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
              {words.unregister}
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
                [words.position, !isPlaying && it.position && t.desk.place(it.position)],
                [t.desk.tables.seat, isPlaying && it.seat && t.desk.seat(it.seat)],
                [words.chips, isPlaying && it.chips.toLocaleString()],
                [words.onHead, isPlaying && cash(it.bounty)],
                [words.hitmen, it.hitmen.map(({ name }) => name).join(", ") || null],
                [words.knockouts, it.bountiesCollected],
                [words.rebuys, it.rebuys || null],
                [words.addOns, it.addOns || null],
                [words.reentries, it.reentries || null],
                [words.played, clockTime(it.playingSeconds)],
                [words.invested, cash(it.invested)],
                [words.prize, cash(it.prize)],
                [words.bountyWinnings, cash(it.bountyWinnings)],
                [words.net, cash(it.net)],
                [words.paid, cash(it.paid)],
                [words.points, it.points || null],
              ]}
            />
            <Title order={3}>{words.history}</Title>
            <Log desk={desk} page={it.history} result={result} />
          </>
        )}
      </Loaded>
    </>
  );
}
