import { SimpleGrid, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { showError } from "../api/errors";
import type { HandSettlementInput, PokerPosition } from "../api/generated";
import { t } from "../messages";
import { fromUnits } from "../ui/amount";
import { AmountInput } from "../ui/AmountInput";
import { type Fields, Form } from "../ui/Form";
import { CARD_PATTERN, formatCards, parseCards } from "./cardText";
import type { Settlement } from "./pad/showdown";

const RERUNS = [1, 2];
const messages = t.hand.settlement;

interface Props {
  decimals: number;
  pot: number;
  board: (string | null)[];
  players: { position: PokerPosition; cards: (string | null)[]; isIn: boolean }[];
  /** Whether the players were all-in, which allows cash-outs and more boards. */
  isAllIn: boolean;
  settlement: Settlement;
  /** Gets only what the user changed, so that what another device changed stays. */
  onSubmit: (changes: Partial<Settlement>) => Promise<unknown>;
}

export function settlementOf(
  hand: Omit<Settlement, "cashOuts"> & { players: { cashOut: number | null }[] },
): Settlement {
  return { rake: hand.rake, reruns: hand.reruns, cashOuts: hand.players.map(({ cashOut }) => cashOut) };
}

export function settlementInput(
  players: { position: PokerPosition }[],
  { rake, reruns, cashOuts }: Partial<Settlement>,
): HandSettlementInput {
  const paid = cashOuts?.flatMap((amount, seat) =>
    amount === null ? [] : { position: players[seat].position, amount },
  );
  return { rake, reruns: reruns?.map(formatCards), cashOuts: paid };
}

/** The form for a finished hand's rake, later boards and cash-outs. */
export function SettlementForm({ decimals, pot, board, players, isAllIn, settlement, onSubmit }: Props): ReactNode {
  const typed = (amount?: number | null) => (typeof amount === "number" ? fromUnits(amount, decimals) : "");
  const values: Record<string, string> = Object.fromEntries([
    ["rake", typed(settlement.rake || null)],
    ...RERUNS.map((nth) => [`board ${nth}`, formatCards(settlement.reruns[nth - 1] ?? [])]),
    ...players.map(({ position }, seat) => [position, typed(settlement.cashOuts[seat])]),
  ]);
  async function submit({ amount, isChanged, text }: Fields): Promise<unknown> {
    const endings = RERUNS.map((nth) => parseCards(text(`board ${nth}`))).filter(({ length }) => length > 0);
    const reruns = endings.map((cards) => [...board.slice(0, 5 - cards.length), ...cards]);
    const rake = amount("rake", decimals) ?? 0;
    // The server checks these too, but without a network that may be long after the hand.
    const dealt = reruns.flatMap((cards) => cards.filter((card, nth) => card !== board[nth]));
    const known = [...players.flatMap(({ cards }) => cards), ...board, ...dealt].filter(Boolean);
    if (new Set(known).size < known.length) return showError(t.pad.isUsed);
    const cashOuts = players.map(({ position }) => amount(position, decimals));
    if ([rake, ...cashOuts].some((it) => (it ?? 0) > pot)) return showError(messages.overPot);
    return onSubmit({
      ...(isChanged("rake") && { rake }),
      ...(RERUNS.some((nth) => isChanged(`board ${nth}`)) && { reruns }),
      ...(players.some(({ position }) => isChanged(position)) && { cashOuts }),
    });
  }
  const amountProps = { decimals, defaultValue: undefined };
  return (
    <Form values={values} submit={messages.submit} onSubmit={submit}>
      {(bind) => (
        <>
          <AmountInput {...bind("rake")} {...amountProps} label={messages.rake} />
          {isAllIn &&
            board.length === 5 &&
            RERUNS.map((nth) => (
              <TextInput
                key={nth}
                {...bind(`board ${nth}`)}
                label={t.hand.nthBoard[nth]}
                description={nth === 1 && messages.boardHint}
                pattern={` *((${CARD_PATTERN}) *){0,5}`}
                title={t.pad.isNoCard}
                autoComplete="off"
                autoCapitalize="none"
                spellCheck={false}
              />
            ))}
          {isAllIn && (
            <SimpleGrid cols={2} spacing="xs">
              {players
                .filter(({ isIn }) => isIn)
                .map(({ position }) => (
                  <AmountInput
                    key={position}
                    {...bind(position)}
                    {...amountProps}
                    label={messages.cashOutOf(t.pad.position[position])}
                  />
                ))}
            </SimpleGrid>
          )}
        </>
      )}
    </Form>
  );
}
