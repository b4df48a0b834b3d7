import { useQuery } from "@apollo/client/react";
import { Alert, Badge, Button, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { showError, type ApiError } from "../api/errors";
import {
  DirectoryEntryCreateDocument,
  type DirectoryEntryFragment,
  PokerAddOnDocument,
  PokerBuyInDocument,
  PokerRebuyDocument,
  PokerReenterDocument,
  PokerRegisterDocument,
  type PokerSeatInput,
  SuggestedSeatDocument,
} from "../api/generated";
import { DirectorySearch } from "../club/directory/DirectorySearch";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { announce, DeskButton, type DeskActionResult } from "./announce";
import { type Desk, entryOf, formatMoney, offerOf, availablePurchases } from "./context";
import { SeatPicker } from "./seating";
import { recordSaleResponse, type Sale, createSale, useTask } from "./task";

const SALES = {
  BUY_IN: PokerBuyInDocument,
  REENTRY: PokerReenterDocument,
  REBUY: PokerRebuyDocument,
  ADD_ON: PokerAddOnDocument,
};

export function FindPlayer({ desk }: { desk: Desk }): ReactNode {
  const [, open] = useTask();
  function pick({ player: { id }, name }: DirectoryEntryFragment): void {
    const entry = entryOf(desk, id);
    if (!entry || entry.status === "REGISTERED") open(createSale("BUY_IN", { id, name }));
    else if (availablePurchases(desk, entry).includes("REENTRY")) open(createSale("REENTRY", entry.player));
    else open({ kind: "player", player: entry.player });
  }
  function note({ player }: DirectoryEntryFragment): ReactNode {
    const status = entryOf(desk, player.id)?.status;
    return status && <Badge color={status === "ACTIVE" ? "green" : "gray"}>{t.desk.status[status]}</Badge>;
  }
  const add = (name: string) => (
    <ActionButton
      variant="default"
      size="md"
      mutation={DirectoryEntryCreateDocument}
      variables={{ id: desk.club.id, input: { name } }}
      options={{ skipsRefetch: true }}
      onDone={(data) => data.directoryEntryCreate && pick(data.directoryEntryCreate.entry)}
    >
      {t.desk.addNew(name)}
    </ActionButton>
  );
  return <DirectorySearch clubId={desk.club.id} renderBadge={note} onPick={pick} renderFooter={add} />;
}

export function Sell({ desk, sale }: { desk: Desk; sale: Sale }): ReactNode {
  const [, open] = useTask();
  const { purchase, player, key } = sale;
  const offer = offerOf(desk, sale.purchase);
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

  function onDone(data: DeskActionResult): void {
    recordSaleResponse(sale, true);
    const action = data.done?.action;
    if (!action?.receipt || !open({ kind: "receipt", actionId: action.id, receipt: action.receipt })) announce(data);
  }
  function recover({ code, message }: ApiError): Promise<null> | undefined {
    recordSaleResponse(sale, code !== undefined && code !== "UNAVAILABLE" && code !== "INTERNAL");
    return code === "CONFLICT" && isSeating ? redraw(message) : undefined;
  }
  async function redraw(message: string): Promise<null> {
    showError(message);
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
        {joinWithDots(t.desk.gets(offer.chips.toLocaleString()), count !== undefined && t.desk.soFar(count))}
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
        {t.desk.take(formatMoney(desk, offer.cost))}
      </ActionButton>
      {sale.seen !== undefined && entry?.actionCount !== sale.seen && <Alert color="blue">{t.desk.mayBeSold}</Alert>}
      {purchase === "BUY_IN" && !entry && (
        <DeskButton
          variant="default"
          mutation={PokerRegisterDocument}
          variables={{ id: desk.id, playerId: player.id }}
          onDone={() => open(null)}
        >
          {t.desk.register}
        </DeskButton>
      )}
      {purchase === "BUY_IN" && (
        <Button variant="subtle" color="gray" onClick={() => open({ kind: "find" })}>
          {t.desk.someoneElse}
        </Button>
      )}
    </>
  );
}
