import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { TournamentUpdateDocument } from "../../api/generated";
import { t } from "../../messages";
import { ActionButton } from "../../ui/ActionButton";
import { Banner } from "../../ui/Banner";
import { useTournament } from "../context";
import { isNameTaken, sizeOf, type TypedTeam } from "./typedTeam";

const TEAMS_SHOWN = 32;

interface Props {
  typed: TypedTeam[];
  /** The teams whose names can't be used again. */
  others: { name: string }[];
}

/** Shows how typed lines were understood, and what would stop each team from playing. */
export function TypedTeams({ typed, others }: Props): ReactNode {
  const { id, status, minTeamSize, maxTeamSize } = useTournament();
  if (typed.length === 0) return null;
  const largest = Math.max(...typed.map(sizeOf));
  function problemOf(team: TypedTeam, index: number): string | undefined {
    if (isNameTaken(team, others) || isNameTaken(team, typed.slice(0, index))) return t.team.typed.nameIsTaken;
    if (sizeOf(team) > maxTeamSize) return t.team.typed.tooLarge(maxTeamSize);
    if (sizeOf(team) < minTeamSize) return t.team.leftOut.TOO_SMALL;
  }
  return (
    <>
      <ul className="rows" aria-label={t.team.typed.all}>
        {typed.slice(0, TEAMS_SHOWN).map((team, index) => (
          <li key={index}>
            <div style={{ overflowWrap: "anywhere" }}>
              <Text fw={600}>{team.name}</Text>
              <Text size="sm" c="dimmed">
                {t.team.typed.players(team.playerNames ?? [team.name])}
              </Text>
              <Text size="sm" c="yellow">
                {problemOf(team, index)}
              </Text>
            </div>
          </li>
        ))}
      </ul>
      {typed.length > TEAMS_SHOWN && <Text size="sm">{t.general.andMore(typed.length - TEAMS_SHOWN)}</Text>}
      {largest > maxTeamSize && status === "REGISTRATION" && (
        <Banner
          title={t.team.size(minTeamSize, maxTeamSize)}
          action={
            <ActionButton
              variant="default"
              mutation={TournamentUpdateDocument}
              variables={{ id, input: { maxTeamSize: largest } }}
            >
              {t.team.typed.allowSize(largest)}
            </ActionButton>
          }
        />
      )}
    </>
  );
}
