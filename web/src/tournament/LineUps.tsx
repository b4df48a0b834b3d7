import { useQuery } from "@apollo/client/react";
import { Button, Checkbox, Fieldset } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import {
  LineUpsDocument,
  type LineUpsFragment,
  type MatchDetailFragment,
  MatchSetPlayersDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { type Fields, Form, showSavedToast } from "../ui/Form";
import { Loaded } from "../ui/Loaded";

const SIDES = ["home", "away"] as const;

interface Props {
  match: MatchDetailFragment;
  tournamentId: string;
}

/** A button that opens the forms for correcting who played a match that has ended. */
export function LineUps(props: Props): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Button variant="subtle" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
        {t.match.lineUps}
      </Button>
      {isShown && <Forms {...props} />}
    </>
  );
}

function Forms({ match, tournamentId: id }: Props): ReactNode {
  return (
    <Loaded result={useQuery(LineUpsDocument, { variables: { id } })} pick={(data) => data.tournament?.matches}>
      {(ended) => SIDES.map((side) => <LineUp key={side} match={match} side={side} ended={ended} />)}
    </Loaded>
  );
}

interface LineUpProps {
  match: MatchDetailFragment;
  side: "home" | "away";
  /** All the tournament's matches that have ended. */
  ended: LineUpsFragment[];
}

function LineUp({ match, side, ended }: LineUpProps): ReactNode {
  const team = match[side]!;
  const candidates = playersOf(team.id, ended);
  const played = ended.find(({ id }) => id === match.id)?.[`${side}Players`] ?? [];
  const values = Object.fromEntries(candidates.map(({ id }) => [id, played.some((it) => it.id === id)]));
  const [setPlayers] = useAction(MatchSetPlayersDocument);
  const now = { revision: match.revision, lineUp: JSON.stringify([team.id, played.map(({ id }) => id)]) };
  /** How things stood when the first box was ticked. */
  const seen = useRef<typeof now>(undefined);

  async function submit(fields: Fields): Promise<unknown> {
    const elsewhere = playersOf(team.id, ended, match.id);
    const lost = played.filter(({ id }) => !fields.has(id) && !elsewhere.some((it) => it.id === id));
    const warning = t.match.dropsForGood(lost.map(({ name }) => name));
    if (lost.length > 0 && !(await askToConfirm(warning, t.general.save))) return undefined;
    const data = await setPlayers({
      id: match.id,
      // A change to the rest of the match, such as the other side's line-up, is no reason to ask.
      ifRevision: seen.current && seen.current.lineUp !== now.lineUp ? seen.current.revision : now.revision,
      side: side === "home" ? "HOME" : "AWAY",
      playerIds: candidates.map(({ id }) => id).filter((id) => fields.has(id)),
    });
    if (data) seen.current = undefined;
    return showSavedToast(data);
  }
  return (
    <Fieldset legend={t.match.playedFor(team.name)} onChange={() => void (seen.current ??= now)}>
      <Form values={values} submit={t.general.save} onSubmit={submit}>
        {(bind) => candidates.map(({ id, name }) => <Checkbox key={id} {...bind(id)} label={name} />)}
      </Form>
    </Fieldset>
  );
}

/** Returns everyone who is on a team, or who played for it in any match but the one with the id `except`. */
function playersOf(teamId: string, matches: LineUpsFragment[], except?: string): LineUpsFragment["homePlayers"] {
  const players = matches.flatMap((match) =>
    SIDES.flatMap((side) =>
      match[side]?.id === teamId
        ? [...match[side].players, ...(match.id === except ? [] : match[`${side}Players`])]
        : [],
    ),
  );
  return [...new Map(players.map((player) => [player.id, player])).values()];
}
