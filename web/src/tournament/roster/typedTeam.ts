export interface TypedTeam {
  name: string;
  playerNames?: string[];
}

/** Parses a line such as `Owls` or `Owls: Ada, Bo`. The players follow the last colon, so a name can have one too. */
export function readTeam(line: string): TypedTeam {
  const [, name = line, players = ""] = /^(.+)[:：](.*)$/.exec(line.trim()) ?? [];
  const playerNames = players
    .split(/[,，、]/)
    .map((player) => player.trim())
    .filter(Boolean);
  return { name: name.trim(), ...(playerNames.length > 0 && { playerNames }) };
}

/** Writes a team's name as a line without players. A name that has a colon needs another at its end. */
export function toLine(name: string): string {
  return name.replace(/.*[:：].*/, "$&:");
}

export function readTeams(text: string): TypedTeam[] {
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map(readTeam);
}

/** A team whose players are not named gets one player, who is named like the team. */
export function sizeOf(team: TypedTeam): number {
  return team.playerNames?.length ?? 1;
}

/** Two teams can't have names that differ only in letter case. */
export function isNameTaken({ name }: TypedTeam, teams: { name: string }[]): boolean {
  return teams.some((team) => team.name.toLowerCase() === name.toLowerCase());
}
