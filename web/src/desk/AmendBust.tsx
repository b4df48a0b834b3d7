import { useQuery } from "@apollo/client/react";
import { MultiSelect, NativeSelect, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { DeskActionDocument, type KnockoutFragment, PokerAmendBustDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { announce, showBlocker } from "./announce";
import { type Desk, entryOf } from "./context";
import { useTask } from "./task";

const messages = t.desk.amend;
const MAX_SUGGESTIONS = 50;

/** Changes who knocked a player out, or moves the bust to its true place. */
export function AmendBust({ desk, actionId }: { desk: Desk; actionId: string }): ReactNode {
  const result = useQuery(DeskActionDocument, { variables: { id: actionId } });
  const [index, setIndex] = useState(0);
  return (
    <Loaded result={result} pick={({ node }) => (node && "busts" in node ? node.busts : null)}>
      {(busts) => (
        <>
          {busts.length > 1 ? (
            <NativeSelect
              label={messages.whose}
              data={busts.map(({ player }, at) => ({ value: String(at), label: player.name }))}
              value={index}
              onChange={(event) => setIndex(Number(event.target.value))}
            />
          ) : (
            <Text fz={28} fw={800} lh={1.2}>
              {busts[0].player.name}
            </Text>
          )}
          <AmendForm key={index} {...{ desk, actionId, busts }} knockout={busts[index]} />
        </>
      )}
    </Loaded>
  );
}

interface Props {
  desk: Desk;
  actionId: string;
  busts: KnockoutFragment[];
  knockout: KnockoutFragment;
}

function AmendForm({ desk, actionId, busts, knockout }: Props): ReactNode {
  const [, open] = useTask();
  const [amend] = useAction(PokerAmendBustDocument, { recover: showBlocker });
  const [isEdited, setEdited] = useState(false);
  const isInBust = (id: string) => busts.some(({ player }) => player.id === id);
  const candidates = desk.rankings.filter(({ player, status }) => status !== "REGISTERED" && !isInBust(player.id));
  const hasPlace = busts.every(({ player }) => entryOf(desk, player.id)?.status === "BUSTED");
  const out = desk.rankings.filter(({ status }) => status === "BUSTED");
  const best = desk.entrantCount - out.length + 1;
  const places = out.slice(0, out.length - busts.length + 1).map(({ player }, at) => ({
    value: String(best + at),
    label: messages.placeOf(t.desk.place(best + at), player.name),
  }));
  const values = {
    hitmanIds: knockout.currentHitmen.map(({ id }) => id),
    position: Math.min(...busts.map(({ player }) => entryOf(desk, player.id)?.position ?? Infinity)),
  };

  async function submit({ changed, text, number }: Fields): Promise<void> {
    const changes = changed({ hitmanIds: text("hitmanIds").split(",").filter(Boolean), position: number("position") });
    const isChanged = Object.keys(changes).length > 0;
    const data = isChanged ? await amend({ actionId, playerId: knockout.player.id, ...changes }) : { done: null };
    if (!data) return;
    open(null);
    announce(data);
  }
  return (
    <Form values={values} submit={t.general.save} onSubmit={submit}>
      {(bind) => (
        <>
          <MultiSelect
            {...bind("hitmanIds")}
            // The first name that is picked replaces the stored ones, because a split bounty is the rarer case.
            onChange={(ids) => {
              const { value, onChange } = bind("hitmanIds");
              onChange(!isEdited && ids.length > value.length ? ids.slice(-1) : ids);
              setEdited(true);
            }}
            label={t.desk.players.hitmen}
            description={messages.hitmenHint}
            placeholder={t.desk.players.filter}
            data={candidates.map(({ player }) => ({ value: player.id, label: player.name }))}
            limit={MAX_SUGGESTIONS}
            searchable
            // An open list would cover the rest of the form.
            onOptionSubmit={() => (document.activeElement as HTMLElement | null)?.blur()}
          />
          {hasPlace && (
            <NativeSelect {...bind("position")} label={messages.place} description={messages.placeHint} data={places} />
          )}
        </>
      )}
    </Form>
  );
}
