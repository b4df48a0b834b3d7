import { Button, Text, UnstyledButton } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { PokerBustManyDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { toUnits } from "../ui/amount";
import { AmountInput } from "../ui/AmountInput";
import { Step } from "../ui/Step";
import { DeskButton } from "./announce";
import { type Desk, type Entry, entryOf, seatsAt } from "./context";
import classes from "./Desk.module.css";
import { useTask } from "./task";

const messages = t.desk.bust;

/** A player who is out on this hand. `entry` is their entry as it was when they were picked. */
interface Victim {
  entry: Entry;
  hitmanIds: string[];
  stack: string;
}

const toVictim = (entry: Entry): Victim => ({ entry, hitmanIds: [], stack: String(entry.chips) });

/**
 * Records a bust in steps: the table, the seat and then the hitmen. The table is skipped if there is only one, and the
 * seat is skipped too if `playerId` is given.
 */
export function Bust({ desk, playerId }: { desk: Desk; playerId?: string }): ReactNode {
  const given = playerId ? entryOf(desk, playerId) : undefined;
  const [table, setTable] = useState(given?.seat?.table ?? (desk.tables.length === 1 ? desk.tables[0] : null));
  const [victims, setVictims] = useState(given ? [toVictim(given)] : []);
  const [isPicking, setPicking] = useState(!given);
  const isOut = (entry: Entry) => victims.some((it) => it.entry.player.id === entry.player.id);

  if (table === null) {
    return (
      <Step key="table">
        <Text fw={600}>{messages.whichTable}</Text>
        <div className={classes.choices}>
          {desk.tables.map((number) => (
            <UnstyledButton key={number} onClick={() => setTable(number)}>
              <strong>{t.desk.tables.name(number)}</strong>
            </UnstyledButton>
          ))}
        </div>
      </Step>
    );
  }
  if (isPicking) {
    function pick(entry: Entry): void {
      setVictims([...victims, toVictim(entry)]);
      setPicking(false);
    }
    const isHitman = (entry: Entry) => victims.some((it) => it.hitmanIds.includes(entry.player.id));
    return (
      <Step key="seat">
        <Text fw={600}>{messages.whichSeat(table)}</Text>
        <div className={classes.choices}>
          {seatsAt(desk, table).map((entry, index) => (
            <Choice
              key={index}
              seat={index + 1}
              entry={entry}
              isDisabled={!entry || isOut(entry) || isHitman(entry)}
              onClick={pick}
            />
          ))}
        </div>
        <BackButton onClick={() => (victims.length > 0 ? setPicking(false) : setTable(null))} />
      </Step>
    );
  }
  function back(): void {
    setVictims(victims.slice(0, -1));
    setPicking(victims.length === 1);
  }
  return (
    <Step key={victims.length}>
      <Hitmen {...{ desk, table, victims, setVictims, isOut }} onAnother={() => setPicking(true)} />
      <BackButton onClick={back} />
    </Step>
  );
}

interface HitmenProps {
  desk: Desk;
  table: number;
  victims: Victim[];
  setVictims: (victims: Victim[]) => void;
  isOut: (entry: Entry) => boolean;
  onAnother: () => void;
}

/** Asks who knocked out the victim who was picked last, and has the button that records the bust. */
function Hitmen({ desk, table, victims, setVictims, isOut, onAnother }: HitmenProps): ReactNode {
  const [, open] = useTask();
  const [isAnyTable, setAnyTable] = useState(false);
  const last = victims.at(-1)!;
  const isShared = victims.length > 1;
  const change = (which: Victim, to: Partial<Victim>) =>
    setVictims(victims.map((it) => (it === which ? { ...it, ...to } : it)));
  const toggle = ({ player: { id } }: Entry) =>
    change(last, {
      hitmanIds: last.hitmanIds.includes(id) ? last.hitmanIds.filter((it) => it !== id) : [...last.hitmanIds, id],
    });

  const needsHitman = desk.terms.progressive && last.hitmanIds.length === 0;
  const hitmanIds = [...new Set(victims.flatMap((it) => it.hitmanIds))];
  const others = desk.tables.filter((number) => number !== table);
  const busts = victims.map(({ entry, hitmanIds, stack }) => ({
    playerId: entry.player.id,
    hitmanIds,
    startingStack: isShared ? toUnits(stack, 0) : null,
  }));
  return (
    <>
      <Text fz={28} fw={800} lh={1.2}>
        {last.entry.player.name}
      </Text>
      <Text fw={600}>{desk.terms.progressive ? messages.byWhom : messages.byWhomIfKnown}</Text>
      <div className={classes.choices}>
        {[table, ...(isAnyTable ? others : [])]
          .flatMap((number) => seatsAt(desk, number))
          .map((entry, index) => {
            const isHere = index < desk.terms.seatsPerTable;
            const isSelected = entry !== undefined && last.hitmanIds.includes(entry.player.id);
            const seat = isHere ? index + 1 : undefined;
            return (
              (isHere || entry) && (
                <Choice
                  key={index}
                  {...{ seat, entry, isSelected }}
                  isDisabled={!entry || isOut(entry)}
                  onClick={toggle}
                />
              )
            );
          })}
      </div>
      {isShared &&
        victims.map((it) => (
          <AmountInput
            key={it.entry.player.id}
            label={messages.stackOf(it.entry.player.name)}
            value={it.stack}
            onChange={(event) => change(it, { stack: event.target.value.replace(/\D/g, "") })}
          />
        ))}
      <DeskButton
        size="lg"
        color="red.9"
        disabled={needsHitman}
        mutation={PokerBustManyDocument}
        variables={{ id: desk.id, busts }}
        onDone={() => open(null)}
      >
        {messages.confirm(victims.map(({ entry }) => entry.player.name))}
      </DeskButton>
      {desk.terms.bounty > 0 && hitmanIds.length > 0 && (
        <ActionButton
          variant="default"
          disabled={needsHitman}
          mutation={PokerBustManyDocument}
          variables={{ id: desk.id, busts }}
          onDone={() => open({ kind: "pay", playerIds: hitmanIds })}
        >
          {messages.andPay}
        </ActionButton>
      )}
      <Button variant="default" disabled={needsHitman} onClick={onAnother}>
        {messages.another}
      </Button>
      {others.length > 0 && !isAnyTable && (
        <Button variant="default" onClick={() => setAnyTable(true)}>
          {messages.otherTables}
        </Button>
      )}
    </>
  );
}

interface ChoiceProps {
  seat?: number;
  entry?: Entry;
  isDisabled: boolean;
  isSelected?: boolean;
  onClick: (entry: Entry) => void;
}

function Choice({ seat, entry, isDisabled, isSelected, onClick }: ChoiceProps): ReactNode {
  return (
    <UnstyledButton disabled={isDisabled} aria-pressed={isSelected} onClick={() => entry && onClick(entry)}>
      <strong>{seat}</strong>{" "}
      <Text span inherit lineClamp={2}>
        {entry?.player.name ?? t.desk.tables.free}
      </Text>
    </UnstyledButton>
  );
}

function BackButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button variant="subtle" color="gray" onClick={onClick}>
      {t.general.back}
    </Button>
  );
}
