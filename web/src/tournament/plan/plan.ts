// A plan is how a stage is to be played. The server takes all of a tournament's plans at once, and refuses an option
// that belongs to another format, so this module turns what it reads into what it will take back.

import type { MatchSection, StageFormat, StageInput, StagePlanFragment, TieBreaker } from "../../api/generated";

export const MAX_STAGES = 4;
export const MIN_TEAMS = 2;
const MAX_GROUP_SIZE = 64;

/** The names that the server gives to stages. They are not sent back, so that they go on following the format. */
const DEFAULT_NAMES = ["Play-off", "Single elimination", "Double elimination", "Group stage", "Round robin", "Swiss"];
const USUAL_TIE_BREAKERS: Partial<Record<StageFormat, TieBreaker[]>> = {
  ROUND_ROBIN: ["HEAD_TO_HEAD", "SCORE_DIFFERENCE", "SCORE_MADE", "RULING", "SEED"],
  SWISS: ["BUCHHOLZ", "HEAD_TO_HEAD", "SONNEBORN_BERGER", "SCORE_DIFFERENCE", "RULING", "SEED"],
};

export interface RoundLength {
  section: MatchSection;
  round: number | null;
  bestOf: number;
}

export interface Plan extends StageInput {
  tieBreakers: TieBreaker[];
  roundBestOf: RoundLength[];
}

export function hasTable({ format }: { format: StageFormat }): boolean {
  return format === "ROUND_ROBIN" || format === "SWISS";
}

export function isStarted({ status }: Pick<StagePlanFragment, "status">): boolean {
  return status === "RUNNING" || status === "COMPLETE";
}

/** Returns a format with the options that start afresh when it is chosen. */
export function newPlan(format: StageFormat): Plan {
  return { format, tieBreakers: USUAL_TIE_BREAKERS[format] ?? [], roundBestOf: [] };
}

export function sectionsOf({ format, thirdPlaceMatch }: Plan): MatchSection[] {
  if (format === "DOUBLE_ELIMINATION") return ["WINNERS", "LOSERS", "GRAND_FINAL"];
  if (format === "SINGLE_ELIMINATION") return thirdPlaceMatch ? ["WINNERS", "THIRD_PLACE"] : ["WINNERS"];
  return ["GROUP"];
}

export function toPlan(stage: StagePlanFragment): Plan {
  const { name, groupCount, rounds, points, roundBestOf } = stage;
  return {
    ...stage,
    name: DEFAULT_NAMES.includes(name) ? null : name,
    groups: groupCount,
    rounds: stage.format === "SWISS" ? rounds : null,
    points: points && { win: points.win, draw: points.draw, loss: points.loss },
    roundBestOf: roundBestOf.map(({ section, round, bestOf }) => ({ section, round, bestOf })),
  };
}

/** Keeps only the options that apply to each plan's format and position. */
export function toInputs(plans: Plan[]): StageInput[] {
  return plans.map((plan, index) => {
    const { format, bestOf, thirdPlaceMatch, grandFinalReset, groups, meetings } = plan;
    const { rounds, throughAtWins, outAtLosses, allowsDraws, points, tieBreakers } = plan;
    return {
      format,
      name: plan.name?.trim() || null,
      bestOf,
      roundBestOf: plan.roundBestOf.filter(({ section }) => sectionsOf(plan).includes(section)),
      advancing: index < plans.length - 1 ? plan.advancing : null,
      ...(format === "SINGLE_ELIMINATION" && { thirdPlaceMatch }),
      ...(format === "DOUBLE_ELIMINATION" && { grandFinalReset }),
      ...(format === "ROUND_ROBIN" && { groups, meetings }),
      ...(format === "SWISS" && { rounds, throughAtWins, outAtLosses }),
      ...(hasTable(plan) && { allowsDraws, points, tieBreakers }),
    };
  });
}

/** If a round robin's groups don't suit this many teams, returns it with the nearest number of groups that does. */
export function withGroupsFor(teamCount: number, plan: Plan): (Plan & { groups: number }) | undefined {
  if (!plan.groups) return undefined;
  const [least, most] = [Math.ceil(teamCount / MAX_GROUP_SIZE), Math.floor(teamCount / MIN_TEAMS)];
  const groups = Math.min(Math.max(plan.groups, least), most);
  if (groups === plan.groups) return undefined;
  // The next stage needs two teams, even if they come from one group.
  return { ...plan, groups, advancing: groups === 1 ? Math.max(plan.advancing ?? 0, MIN_TEAMS) : plan.advancing };
}
