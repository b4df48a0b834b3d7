import { useQuery } from "@apollo/client/react";
import { Button, Modal, NativeSelect, Stack, Text, TextInput } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { type ReactNode, useRef, useState } from "react";
import { showError, toApiError } from "../../api/errors";
import {
  AddLatecomersDocument,
  GiveLatePointsDocument,
  LateEntryDocument,
  type TeamRowFragment,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { DirectorySearch } from "../../club/directory/DirectorySearch";
import { t } from "../../messages";
import { Banner } from "../../ui/Banner";
import { type Fields, Form } from "../../ui/Form";
import { useTournament } from "../context";
import { useStaffClubId } from "../useStaffClubId";
import { readStoredTeams } from "./readStoredTeams";
import { TakeAPlace } from "./TakeAPlace";
import { isNameTaken, readTeams, toLine, type TypedTeam } from "./typedTeam";
import { TypedTeams } from "./TypedTeams";
import { useRoomFor } from "./useRoomFor";

const LEFT_OUT_SHOWN = 8;
const messages = t.team.late;

/** Adds a team after the start, whether it is new or was left out. If there is no room, it offers another's place. */
export function Latecomers({ teams }: { teams: TeamRowFragment[] }): ReactNode {
  const { id, stages, minTeamSize } = useTournament();
  const clubId = useStaffClubId();
  const entry = useQuery(LateEntryDocument, { variables: { id } }).data?.tournament;
  /** What is typed in the dialog, or null while the dialog is closed. */
  const [line, setLine] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<{ message: string; team: TypedTeam }>();
  /** The name of a team that is in, but whose points could not be sent. */
  const [unscored, setUnscored] = useState<string>();
  /** The teams at the first attempt to add one, so that a namesake is not taken for the new team. */
  const earlier = useRef<TeamRowFragment[]>(undefined);
  const hasRoomFor = useRoomFor();
  const [givePoints] = useAction(GiveLatePointsDocument);
  const [add, isAdding] = useAction(AddLatecomersDocument, {
    async isAlreadyDone(variables, wasUnanswered) {
      const team = variables.teams as TypedTeam;
      if (!wasUnanswered || isNameTaken(team, earlier.current ?? teams)) return false;
      return isNameTaken(team, await readStoredTeams(id));
    },
    recover({ code, message, enteredName }, variables) {
      const team = variables.teams as TypedTeam;
      if (code !== "CONFLICT" || enteredName || isNameTaken(team, teams)) return undefined;
      setRefusal({ message, team });
      return Promise.resolve(null);
    },
  });
  const [{ format, id: stageId }] = stages;
  const groupCount = entry?.stages[0].groupCount ?? 1;
  const leftOut = entry?.leftOutTeams.filter((team) => !isNameTaken(team, teams)) ?? [];
  const typed = readTeams(line ?? "");
  const isReturning = typed.some((team) => !team.playerNames && isNameTaken(team, leftOut));

  function close(): void {
    setLine(null);
    setRefusal(undefined);
    setUnscored(undefined);
    earlier.current = undefined;
  }
  async function admit(team: TypedTeam, fields?: Fields): Promise<void> {
    const [group, points] = [fields?.number("group"), fields?.number("points")];
    const before = (earlier.current ??= teams);
    const isIn = unscored === team.name || ((await hasRoomFor(1)) && (await add({ id, teams: team, group })));
    if (!isIn) return;
    const stored = await readStoredTeams(id).catch((error) => showError(toApiError(error).message));
    // The server puts a regular's misspelt name right, so the new team may not have the name that was typed.
    const added = stored?.find((it) => isNameTaken(team, [it])) ?? stored?.findLast((it) => !isNameTaken(it, before));
    if (points && !(added && (await givePoints({ stageId, teamId: added.id, points, reason: messages.reason }))))
      return setUnscored(team.name);
    notifications.show({ message: messages.added((added ?? team).name) });
    close();
  }
  /** A Swiss stage may owe the team points, so there the dialog opens first. */
  const bringBack = (name: string) => (format === "SWISS" ? setLine(toLine(name)) : admit({ name }));

  return (
    <>
      <Button variant="default" onClick={() => setLine("")}>
        {messages.add}
      </Button>
      {leftOut.slice(0, LEFT_OUT_SHOWN).map(({ name, reason }) => (
        <Banner
          key={name}
          isQuiet
          title={messages.wasLeftOut(name)}
          action={
            <Button variant="default" disabled={isAdding} onClick={() => bringBack(name)}>
              {messages.bringBack}
            </Button>
          }
        >
          {t.team.leftOut[reason]}
        </Banner>
      ))}
      {leftOut.length > LEFT_OUT_SHOWN && (
        <Text size="sm">{messages.moreLeftOut(leftOut.length - LEFT_OUT_SHOWN)}</Text>
      )}
      <Modal opened={line !== null || refusal !== undefined} onClose={close} title={messages.add}>
        {refusal ? (
          <Stack>
            <Text role="alert">{refusal.message}</Text>
            <TakeAPlace team={refusal.team} onDone={close} />
          </Stack>
        ) : (
          <Form submit={t.general.add} onSubmit={(fields) => admit(typed[0], fields)}>
            <Text size="sm">{messages.joins[format]}</Text>
            <TextInput
              label={t.team.typed.one}
              description={t.team.typed.oneHint}
              required
              withAsterisk={false}
              pattern=".*\S.*"
              data-autofocus
              value={line ?? ""}
              onChange={(event) => setLine(event.target.value)}
            />
            {isReturning ? (
              <Text size="sm">{messages.returns}</Text>
            ) : (
              <TypedTeams typed={typed} others={isAdding || unscored ? [] : teams} />
            )}
            {groupCount > 1 && <NativeSelect name="group" label={messages.group} data={groupOptions(groupCount)} />}
            {format === "SWISS" && (
              <TextInput
                name="points"
                type="number"
                min={0}
                max={1000}
                step={0.01}
                label={messages.points}
                description={messages.pointsHint}
              />
            )}
          </Form>
        )}
        {!refusal && clubId && minTeamSize === 1 && (
          <Stack gap="sm" mt="md">
            <Text size="sm">{t.team.players.fromDirectory}</Text>
            <DirectorySearch clubId={clubId} clearsOnPick onPick={({ name }) => setLine(toLine(name))} />
          </Stack>
        )}
      </Modal>
    </>
  );
}

function groupOptions(count: number): { value: string; label: string }[] {
  const groups = Array.from({ length: count }, (_, index) => ({ value: String(index + 1), label: groupName(index) }));
  return [{ value: "", label: messages.smallestGroup }, ...groups];
}

/** Names a group as the server does, from A to Z and then AA. */
function groupName(index: number): string {
  return (index < 26 ? "" : groupName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
