import { useQuery } from "@apollo/client/react";
import { Alert, Badge, Button, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { complain, type Problem } from "../api/errors";
import {
  ListingCreateDocument,
  type ListingFragment,
  PokerAddOnDocument,
  PokerBuyInDocument,
  PokerRebuyDocument,
  PokerReenterDocument,
  type PokerSeatInput,
  SuggestedSeatDocument,
} from "../api/generated";
import { Finder } from "../club/directory/DirectorySearch";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { dotted } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { announce, type Done } from "./announce";
import { type Desk, entryOf, money, offerOf, onSale } from "./context";
import { SeatPicker } from "./seating";
import { noteAnswer, type Sale, sale, useTask } from "./task";

const SALES = {
  BUY_IN: PokerBuyInDocument,
  REENTRY: PokerReenterDocument,
  REBUY: PokerRebuyDocument,
  ADD_ON: PokerAddOnDocument,
};

export function FindPlayer({ desk }: { desk: Desk }): ReactNode {
  const [, open] = useTask();
  function pick({ player: { id }, name }: ListingFragment): void {
    const entry = entryOf(desk, id);
    if (!entry || entry.status === "REGISTERED") open(sale("BUY_IN", { id, name }));
    else if (onSale(desk, entry).includes("REENTRY")) open(sale("REENTRY", entry.player));
    else open({ kind: "player", player: entry.player });
  }
  function note({ player }: ListingFragment): ReactNode {
    const status = entryOf(desk, player.id)?.status;
    return status && <Badge color={status === "ACTIVE" ? "green" : "gray"}>{t.desk.status[status]}</Badge>;
  }
  const add = (name: string) => (
    <ActionButton
      variant="default"
      size="md"
      mutation={ListingCreateDocument}
      variables={{ id: desk.club.id, input: { name } }}
      options={{ isLive: true }}
      onDone={(data) => data.directoryEntryCreate && pick(data.directoryEntryCreate.entry)}
    >
      {t.desk.addNew(name)}
    </ActionButton>
  );
  return <Finder clubId={desk.club.id} note={note} onPick={pick} after={add} />;
}

export function Sell({ desk, sale }: { desk: Desk; sale: Sale }): ReactNode {
  const [, open] = useTask();
  const [{ purchase, player, key }, offer] = [sale, offerOf(desk, sale.purchase)];
  const isSeating = purchase === "BUY_IN" || purchase === "REENTRY";
  // Each query draws a new random seat, so it runs once, and again only if someone else takes that seat.
  const suggestion = useQuery(SuggestedSeatDocument, {
    variables: { id: desk.id },
    fetchPolicy: "no-cache",
    skip: !isSeating,
  });
  const [chosen, setChosen] = useState<PokerSeatInput>();
  const drawn = suggestion.data?.pokerTournament?.suggestedSeat;
  if (!chosen && drawn && !suggestion.loading) setChosen({ table: drawn.table, seat: drawn.seat });
  if (!offer) return null;
  const entry = entryOf(desk, player.id);
  const count = purchase === "REBUY" ? entry?.rebuys : purchase === "ADD_ON" ? entry?.addOns : undefined;

  function onDone(data: Done): void {
    noteAnswer(sale, true);
    const action = data.done?.action;
    if (!action?.receipt || !open({ kind: "receipt", actionId: action.id, receipt: action.receipt })) announce(data);
  }
  function recover({ code, message }: Problem): Promise<null> | undefined {
    noteAnswer(sale, code !== undefined && code !== "UNAVAILABLE" && code !== "INTERNAL");
    return code === "CONFLICT" && isSeating ? redraw(message) : undefined;
  }
  async function redraw(message: string): Promise<null> {
    complain(message);
    await suggestion.refetch().catch(() => {});
    setChosen(undefined);
    return null;
  }
  return (
    <>
      <Text fz={28} fw={800} lh={1.2}>
        {player.name}
      </Text>
      <Text c="dimmed">
        {dotted(t.desk.gets(offer.chips.toLocaleString()), count !== undefined && t.desk.soFar(count))}
      </Text>
      {chosen && <SeatPicker desk={desk} value={chosen} onChange={setChosen} />}
      {isSeating && !chosen && (
        <Loaded result={suggestion} pick={(data) => data}>
          {() => null}
        </Loaded>
      )}
      <ActionButton
        size="xl"
        mt="sm"
        disabled={isSeating && !chosen && suggestion.loading}
        mutation={SALES[purchase] as typeof PokerBuyInDocument}
        variables={{ id: desk.id, playerId: player.id, seat: chosen, idempotencyKey: key }}
        options={{ recover }}
        onDone={onDone}
      >
        {t.desk.take(money(desk, offer.cost))}
      </ActionButton>
      {sale.seen !== undefined && entry?.actionCount !== sale.seen && <Alert color="blue">{t.desk.mayBeSold}</Alert>}
      {purchase === "BUY_IN" && (
        <Button variant="subtle" color="gray" onClick={() => open({ kind: "find" })}>
          {t.desk.someoneElse}
        </Button>
      )}
    </>
  );
}
