import { useQuery } from "@apollo/client/react";
import { Button, Checkbox, Input, SegmentedControl, Table, Text } from "@mantine/core";
import { useDebouncedValue, useInputState } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { showError, toApiError } from "../../api/errors";
import {
  type DealFragment,
  DealPreviewDocument,
  type PokerDealMethod,
  PokerDealProposeDocument,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { fromUnits, toUnits } from "../../ui/amount";
import { AmountInput } from "../../ui/AmountInput";
import { Form } from "../../ui/Form";
import { numberCell } from "../../ui/numberCell";
import { Step } from "../../ui/Step";
import { activeEntries, type Desk, formatMoney } from "../context";
import { CountChips } from "../CountChips";
import { useTask } from "../task";

const messages = t.desk.deal;
const WORKED_OUT = ["ICM", "CHIP_CHOP", "EVEN"] as const;

type Previews = Partial<Record<PokerDealMethod, DealFragment | null>>;

/** Proposes a deal in two steps: the count, and then the choice of a method. */
export function WorkOutDeal({ desk }: { desk: Desk }): ReactNode {
  const [isCounting, setCounting] = useState(true);
  const entries = activeEntries(desk).sort((a, b) => a.player.name.localeCompare(b.player.name));
  return (
    <Step key={String(isCounting)}>
      {isCounting ? (
        <CountChips {...{ desk, entries }} needsAll submit={t.general.continue} onDone={() => setCounting(false)} />
      ) : (
        <ChooseMethod desk={desk} />
      )}
      <Button variant="subtle" color="gray" onClick={() => setCounting(!isCounting)}>
        {isCounting ? messages.skipCount : messages.countAgain}
      </Button>
    </Step>
  );
}

function ChooseMethod({ desk }: { desk: Desk }): ReactNode {
  const { id, currencyDecimals: decimals } = desk;
  const [, open] = useTask();
  const [propose] = useAction(PokerDealProposeDocument);
  const [chosen, setChosen] = useState<PokerDealMethod>();
  const [acceptDifference, setAcceptDifference] = useInputState(false);
  const [playForText, setPlayForText] = useInputState("");
  const [typed, setTyped] = useState<Record<string, string>>({});
  const playFor = toUnits(playForText, decimals) ?? 0;
  const [settledPlayFor] = useDebouncedValue(playFor, 300);
  // A method that is refused is null, and the others are still shown.
  const { data, previousData, error } = useQuery(DealPreviewDocument, {
    variables: { id, playFor: settledPlayFor, acceptDifference },
    fetchPolicy: "no-cache",
    nextFetchPolicy: "no-cache",
    errorPolicy: "all",
  });
  const previews: Previews = (data ?? previousData)?.pokerTournament ?? {};
  const isAvailable = (method: PokerDealMethod) => Boolean(previews[method === "CUSTOM" ? "EVEN" : method]);
  const method = chosen ?? WORKED_OUT.find(isAvailable) ?? "EVEN";
  const difference = activeEntries(desk).reduce((sum, { chips }) => sum + chips, 0) - desk.clock.chipsInPlay;

  // The amounts of a custom deal start from an even split.
  const even = previews.EVEN?.shares ?? [];
  const textOf = ({ player, amount }: (typeof even)[number]) => typed[player.id] ?? fromUnits(amount, decimals);
  const amounts = even.map((share) => ({ playerId: share.player.id, amount: toUnits(textOf(share), decimals) ?? 0 }));
  const [sum, wanted] = [amounts, even].map((all) => all.reduce((total, { amount }) => total + amount, 0));
  const tally = messages.tally(formatMoney(desk, sum), formatMoney(desk, wanted));

  async function submit(): Promise<void> {
    // Amounts that are still the even split are one, so that an odd cent decides no place.
    const isCustom = method === "CUSTOM" && amounts.some(({ amount }, index) => amount !== even[index].amount);
    if (isCustom && sum !== wanted) return showError(tally);
    const terms = isCustom ? { method, amounts } : { method: method === "CUSTOM" ? "EVEN" : method };
    if (await propose({ id, ...terms, playFor, acceptDifference })) open(null);
  }
  return (
    <Form submit={messages.propose} onSubmit={submit}>
      <Comparison desk={desk} previews={previews} />
      {error && (
        <Text role="status" size="sm" c="yellow.4">
          {toApiError(error).message}
        </Text>
      )}
      {(acceptDifference || (error && toApiError(error).canAccept)) && (
        <Checkbox
          label={messages.accept(Math.abs(difference))}
          checked={acceptDifference}
          onChange={setAcceptDifference}
        />
      )}
      <AmountInput
        label={messages.playFor}
        description={messages.playForHint}
        decimals={decimals}
        value={playForText}
        onChange={setPlayForText}
      />
      <Input.Wrapper label={messages.which} labelElement="div">
        <SegmentedControl
          fullWidth
          aria-label={messages.which}
          data={[...WORKED_OUT, "CUSTOM" as const].map((value) => ({
            value,
            label: messages.method[value],
            disabled: !isAvailable(value),
          }))}
          value={method}
          onChange={setChosen}
        />
      </Input.Wrapper>
      {method === "CUSTOM" && (
        <>
          {even.map((share) => (
            <AmountInput
              key={share.player.id}
              label={share.player.name}
              decimals={decimals}
              value={textOf(share)}
              onChange={(event) => setTyped({ ...typed, [share.player.id]: event.target.value })}
              required
            />
          ))}
          <Text role="status" size="sm" c={sum === wanted ? undefined : "red.4"}>
            {tally}
          </Text>
        </>
      )}
    </Form>
  );
}

/** What each method would give each player. */
function Comparison({ desk, previews }: { desk: Desk; previews: Previews }): ReactNode {
  function amountOf(method: PokerDealMethod, playerId: string): string {
    const share = previews[method]?.shares.find(({ player }) => player.id === playerId);
    return share ? formatMoney(desk, share.amount) : "–";
  }
  return (
    <Table horizontalSpacing={6}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t.club.league.player}</Table.Th>
          {WORKED_OUT.map((method) => (
            <Table.Th key={method} {...numberCell}>
              {messages.method[method]}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {activeEntries(desk).map(({ player }) => (
          <Table.Tr key={player.id}>
            <Table.Th scope="row">{player.name}</Table.Th>
            {WORKED_OUT.map((method) => (
              <Table.Td key={method} {...numberCell}>
                {amountOf(method, player.id)}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
