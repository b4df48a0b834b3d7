import { Button, Text, UnstyledButton } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { Delete } from "lucide-react";
import type { ReactNode } from "react";
import { useSwipeable } from "react-swipeable";
import { t } from "../../messages";
import { fromUnits, toUnits } from "../../ui/amount";
import { formatChips, formatShortChips } from "../amounts";
import type { Entry, Line } from "../drafts";
import type { Table, Turn } from "./betting";
import { sizesOf, type HandState } from "./handState";
import { act, wager } from "./lines";
import classes from "./Pad.module.css";

const SWIPE_PIXELS = 70;
const SIZES_KEPT = 30;
const SIZES_SHOWN = 3;
const messages = t.pad;

interface Props {
  table: Table;
  state: HandState;
  turn: Turn;
  title: string;
  entry: Entry;
  onEnter: (entry: Partial<Entry>) => void;
  /** The line in which everyone folds up to the hero, if that is possible. */
  foldToHeroLine?: Line;
  onLine: (line: Line) => void;
}

/**
 * The controls for one player's turn. The button for an illegal action is left out, and the others keep their places.
 */
export function Keypad({ table, state, turn, title, entry, onEnter, foldToHeroLine, onLine }: Props): ReactNode {
  const { seat, toCall, facing, range } = turn;
  const { text: typed = "", isSize } = entry;
  // The amounts that the user has bet before, as pairs of the big blind and the amount, both as text.
  const [sizes, setSizes] = useLocalStorage<string[][]>({
    key: "podium.sizes",
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const blind = fromUnits(table.bigBlind, table.decimals);
  const amount = typed ? toUnits(typed, table.decimals) : range?.[0];
  const isLegal = (it?: number | null): it is number => Boolean(range && it && it >= range[0] && it <= range[1]);

  const fold = () => onLine(act(table, seat, "FOLD"));
  const checkOrCall = () => onLine(act(table, seat, toCall > 0 ? "CALL" : "CHECK"));
  function raise(): void {
    if (!isLegal(amount)) return;
    const size = [blind, fromUnits(amount, table.decimals)];
    if (typed && amount !== range?.[1])
      setSizes([size, ...sizes.filter((it) => it.join() !== size.join())].slice(0, SIZES_KEPT));
    onLine(wager(table, seat, facing > 0 ? "RAISE" : "BET", amount));
  }
  const swipe = useSwipeable({ onSwipedLeft: fold, onSwipedRight: checkOrCall, delta: SWIPE_PIXELS });

  function enter(text: string, isSize = false): void {
    if (text === "" || (text.length <= 14 && toUnits(text, table.decimals) !== null)) onEnter({ text, isSize });
  }
  const key = (digits: string) => (
    <UnstyledButton
      key={digits}
      disabled={!range}
      onClick={() => enter((isSize || !typed ? (digits === "." ? "0" : "") : typed) + digits)}
    >
      {digits}
    </UnstyledButton>
  );
  const size = (label: string, total: number) => (
    <UnstyledButton key={label} onClick={() => enter(fromUnits(total, table.decimals), true)}>
      {label}
    </UnstyledButton>
  );
  // The exact amount is shown, in a font that is small enough for it to fit.
  function figure(total: number): ReactNode {
    const text = formatChips(table, total);
    return <b style={{ fontSize: `min(1em, ${38 / text.length}vw)` }}>{text}</b>;
  }
  const remembered = sizes
    .flatMap(([of, text]) => (of === blind ? toUnits(text, table.decimals) : []))
    .filter(isLegal)
    .slice(0, SIZES_SHOWN);
  const checkOrCallLabel = toCall > 0 ? messages.call : messages.check;

  return (
    <div className={classes.betting} {...swipe}>
      <div className={classes.turn}>
        <div>
          <Text fw={750} size="lg" lh={1.2} aria-hidden truncate>
            {title}
          </Text>
          <Text size="xs" c="dimmed" aria-hidden>
            {messages.swipe(checkOrCallLabel)}
          </Text>
        </div>
        {foldToHeroLine && (
          <Button variant="default" px="sm" flex="none" onClick={() => onLine(foldToHeroLine)}>
            {messages.foldToHero}
          </Button>
        )}
      </div>
      <div className={classes.numbers}>
        <div className={classes.digits}>
          <input
            aria-label={messages.amount}
            inputMode="none"
            autoComplete="off"
            disabled={!range}
            placeholder={range && `${formatShortChips(table, range[0])} – ${formatShortChips(table, range[1])}`}
            value={typed}
            onChange={(event) => enter(event.target.value)}
            onKeyDown={(event) => event.key === "Enter" && raise()}
          />
          {[..."123456789", table.decimals > 0 ? "." : "00", "0"].map(key)}
          <UnstyledButton
            aria-label={messages.erase}
            disabled={!range}
            onClick={() => enter(isSize ? "" : typed.slice(0, -1))}
          >
            <Delete size={20} />
          </UnstyledButton>
        </div>
        <div className={classes.sizes}>
          {range &&
            Object.entries(sizesOf(turn, range, state.pot)).map(([name, total]) =>
              size(messages.sizes[name as keyof typeof messages.sizes], total),
            )}
          {range && size(t.hand.allIn, range[1])}
          {remembered.map((total) => size(formatShortChips(table, total), total))}
        </div>
      </div>
      <div className={classes.actions}>
        <UnstyledButton data-kind="fold" onClick={fold}>
          {messages.fold}
        </UnstyledButton>
        <UnstyledButton data-kind="stay" onClick={checkOrCall}>
          {checkOrCallLabel} {toCall > 0 && figure(toCall)}
        </UnstyledButton>
        {range && (
          <UnstyledButton data-kind="raise" disabled={!isLegal(amount)} onClick={raise}>
            {facing > 0 ? messages.raise : messages.bet} {figure(amount ?? 0)}
          </UnstyledButton>
        )}
      </div>
    </div>
  );
}
