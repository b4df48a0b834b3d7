import { Box, Button, Group, Stack, Text, UnstyledButton } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { joinWithDots } from "../ui/format";
import { SearchBox } from "../ui/SearchBox";
import { type Desk, type Entry, formatMoney, availablePurchases, useDesk } from "./context";
import { PayButton } from "./money/Pay";
import { createSale, useTask } from "./task";

const PAGE_SIZE = 50;
/** A list of up to this many players fits on a screen or two, and gets no search box. */
const MAX_PLAYERS_WITHOUT_SEARCH = 10;

function normaliseForSearch(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Lists the players in the order of their ranking. */
export function PlayersTab(): ReactNode {
  const desk = useDesk();
  const [filter, setFilter] = useState("");
  const [shown, setShown] = useState(PAGE_SIZE);
  const wanted = normaliseForSearch(filter.trim());
  const entries = wanted
    ? desk.rankings.filter(({ player }) => normaliseForSearch(player.name).includes(wanted))
    : desk.rankings;
  return (
    <Stack gap="sm" maw={720}>
      {desk.description && <Text style={{ whiteSpace: "pre-line" }}>{desk.description}</Text>}
      {(desk.rankings.length > MAX_PLAYERS_WITHOUT_SEARCH || filter) && (
        <SearchBox label={t.desk.players.filter} onChange={setFilter} />
      )}
      {entries.length === 0 ? (
        <Empty>{filter ? t.directory.noneFound : t.desk.players.none}</Empty>
      ) : (
        <ol className="rows" aria-label={t.desk.tabs.players}>
          {entries.slice(0, shown).map((entry) => (
            <Row key={entry.player.id} desk={desk} entry={entry} />
          ))}
        </ol>
      )}
      {entries.length > shown && (
        <Button variant="default" onClick={() => setShown(shown + PAGE_SIZE)}>
          {t.general.more}
        </Button>
      )}
    </Stack>
  );
}

function Row({ desk, entry }: { desk: Desk; entry: Entry }): ReactNode {
  const [, open] = useTask();
  const { player, status, seat, bounty, prize, chips, position, hitmen } = entry;
  const isPlaying = status === "ACTIVE" && desk.status !== "COMPLETE";
  const facts = isPlaying
    ? joinWithDots(seat && t.desk.seat(seat), bounty > 0 && t.desk.players.bounty(formatMoney(desk, bounty)))
    : status === "BUSTED"
      ? t.desk.players.outBy(hitmen.map(({ name }) => name))
      : status !== "ACTIVE" && t.desk.status[status];
  return (
    <li style={{ flexWrap: "wrap", rowGap: 4 }}>
      <UnstyledButton flex="1 1 16rem" miw={0} onClick={() => open({ kind: "player", player })}>
        <Group wrap="nowrap" gap="xs">
          {!isPlaying && position && (
            <Text fw={700} c="dimmed" miw="2.2rem" className="figures">
              {t.desk.place(position)}
            </Text>
          )}
          <Box flex={1} miw={0}>
            <Text fw={600} truncate>
              {player.name}
            </Text>
            <Text size="sm" c="dimmed" truncate>
              {facts}
            </Text>
          </Box>
          <Text fw={600} c={isPlaying ? undefined : "var(--accent)"} className="figures">
            {isPlaying ? chips.toLocaleString() : prize > 0 && formatMoney(desk, prize)}
          </Text>
        </Group>
      </UnstyledButton>
      <SaleButtons desk={desk} entry={entry} />
      <PayButton desk={desk} entry={entry} />
    </li>
  );
}

export function SaleButtons({ desk, entry }: { desk: Desk; entry: Entry }): ReactNode {
  const [, open] = useTask();
  return availablePurchases(desk, entry).map((purchase) => (
    <Button
      key={purchase}
      variant="default"
      aria-label={t.desk.purchaseFor(t.desk.purchase[purchase], entry.player.name)}
      onClick={() => open(createSale(purchase, entry.player, entry))}
    >
      {t.desk.purchase[purchase]}
    </Button>
  ));
}
