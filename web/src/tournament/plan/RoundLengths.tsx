import { ActionIcon, Button, Fieldset, Group, NativeSelect, Stack } from "@mantine/core";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../messages";
import { NumberField } from "./NumberField";
import { type Plan, type RoundLength, sectionsOf } from "./plan";

const messages = t.tournament.plan;
/** Negative rounds count back from the last, and null stands for all of a section's rounds. */
const ROUNDS = [-1, -2, -3, ...Array.from({ length: 12 }, (_, index) => index + 1), null];

type Rounds = Pick<RoundLength, "section" | "round">;

/** Edits the rounds whose matches are longer or shorter than the stage's usual ones. */
export function RoundLengths({ plan, onChange }: { plan: Plan; onChange: (all: RoundLength[]) => void }): ReactNode {
  const sections = sectionsOf(plan);
  const lengths = plan.roundBestOf.filter(({ section }) => sections.includes(section));
  const usual = sections.flatMap((section) =>
    (section === "GRAND_FINAL" || section === "THIRD_PLACE" ? [null] : ROUNDS).map((round) => ({ section, round })),
  );
  function labelOf({ section, round }: Rounds): string {
    if (section === "GROUP") return messages.round(round);
    if (plan.format === "SINGLE_ELIMINATION" && section === "WINNERS") return messages.knockoutRound(round);
    return round === null ? messages.section[section] : `${messages.section[section]}: ${messages.round(round)}`;
  }
  const choices = new Map<string, Rounds>(
    [...usual, ...lengths].map(({ section, round }) => [labelOf({ section, round }), { section, round }]),
  );
  const change = (index: number, edit: Partial<RoundLength>) =>
    onChange(lengths.with(index, { ...lengths[index], ...edit }));
  const next = usual.find((rounds) => !lengths.some((length) => labelOf(length) === labelOf(rounds)));
  return (
    <Fieldset legend={messages.roundLengths}>
      <Stack gap={6}>
        {lengths.map((length, index) => (
          <Group key={index} gap={6} wrap="nowrap">
            <NativeSelect
              flex={1}
              miw={0}
              aria-label={messages.whichRound}
              data={[...choices.keys()]}
              value={labelOf(length)}
              onChange={(event) => change(index, choices.get(event.target.value)!)}
            />
            <NumberField
              w={56}
              required
              aria-label={messages.lengthOf(labelOf(length))}
              value={length.bestOf}
              onChange={(bestOf) => change(index, { bestOf })}
            />
            <ActionIcon
              variant="default"
              size="lg"
              aria-label={messages.drop(labelOf(length))}
              onClick={() => onChange(lengths.toSpliced(index, 1))}
            >
              <X size={16} />
            </ActionIcon>
          </Group>
        ))}
        {next && (
          <Button variant="default" onClick={() => onChange([...lengths, { ...next, bestOf: (plan.bestOf || 1) + 2 }])}>
            {messages.addRound}
          </Button>
        )}
      </Stack>
    </Fieldset>
  );
}
