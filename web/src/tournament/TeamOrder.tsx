import { CloseButton, Group, NativeSelect, type NativeSelectProps, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";
import type { Team } from "./findTeam";
import { moveItem, SeedInput } from "./SeedInput";
import { Windowed } from "./Windowed";

interface Props {
  teams: Team[];
  /** All the teams that the list may have. */
  candidates?: Team[];
  /** If it is missing, the list is read-only. */
  onChange?: (teams: Team[]) => void;
}

/** A numbered list of teams, in which a team can be moved, left out or added. */
export function TeamOrder({ teams, candidates = [], onChange }: Props): ReactNode {
  const listed = new Set(teams.map(({ id }) => id));
  const others = candidates.filter(({ id }) => !listed.has(id));
  return (
    <>
      <Windowed items={teams} itemHeight={onChange ? 48 : 37}>
        {(team, index) => (
          <Group key={team.id} wrap="nowrap">
            <SeedInput
              name={team.name}
              seed={index + 1}
              count={teams.length}
              onMove={onChange && ((to) => onChange(moveItem(teams, index, to - 1)))}
            />
            <Text flex={1}>{team.name}</Text>
            {onChange && (
              <CloseButton
                size="lg"
                aria-label={t.stage.leaveOut(team.name)}
                onClick={() => onChange(teams.toSpliced(index, 1))}
              />
            )}
          </Group>
        )}
      </Windowed>
      {onChange && others.length > 0 && (
        <TeamSelect
          label={t.stage.addTeam}
          teams={others}
          value=""
          onChange={({ target }) => onChange([...teams, ...others.filter(({ id }) => id === target.value)])}
        />
      )}
    </>
  );
}

/** A select of teams by name, which starts with none chosen. */
export function TeamSelect({ teams, ...select }: { teams: Team[] } & NativeSelectProps): ReactNode {
  const options = teams.map(({ id, name }) => ({ value: id, label: name }));
  options.sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
  return (
    <NativeSelect withAsterisk={false} data={[{ value: "", label: t.stage.chooseTeam }, ...options]} {...select} />
  );
}
