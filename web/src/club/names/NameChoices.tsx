import { Button, Radio, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { UnclearName } from "../../api/errors";
import type { NameChoiceInput } from "../../api/generated";
import { t } from "../../messages";

const SOMEONE_NEW = "new";
const UNDECIDED = "undecided";
/** With at least this many names still to answer, one button offers to answer them all. */
const MANY_NAMES = 3;
const messages = t.names;

interface Props {
  names: UnclearName[];
  choices: NameChoiceInput[];
  onChange: (choices: NameChoiceInput[]) => void;
  /** Whether a name may be left without an answer. */
  isOptional?: boolean;
}

/** Asks, for each unclear name, which player of the club's directory it stands for. */
export function NameChoices({ names, choices, onChange, isOptional }: Props): ReactNode {
  const chosen = new Map(choices.map(({ name, playerId }) => [name, playerId ?? SOMEONE_NEW]));
  const open = names.filter(({ name }) => !chosen.has(name));
  function choose(name: string, value: string): void {
    const others = choices.filter((choice) => choice.name !== name);
    onChange(value === UNDECIDED ? others : [...others, { name, ...(value !== SOMEONE_NEW && { playerId: value }) }]);
  }
  return (
    <>
      {names.map(({ name, candidates }) => {
        const labels = candidates.map((it) => messages.candidate(it.name, it.nickname));
        return (
          <Radio.Group
            key={name}
            label={messages.whoIs(name)}
            description={new Set(labels).size < labels.length && messages.lookAlike}
            value={chosen.get(name) ?? UNDECIDED}
            onChange={(value) => choose(name, value)}
          >
            <Stack gap="sm" my="xs">
              {candidates.map(({ playerId, isEntered }, index) => (
                <Radio
                  key={playerId}
                  value={playerId}
                  label={labels[index]}
                  description={isEntered && messages.isEntered}
                  disabled={isEntered}
                  required={!isOptional}
                />
              ))}
              <Radio value={SOMEONE_NEW} label={messages.someoneNew} required={!isOptional} />
              {isOptional && <Radio value={UNDECIDED} label={messages.leave} />}
            </Stack>
          </Radio.Group>
        );
      })}
      {open.length >= MANY_NAMES && (
        <Button variant="default" onClick={() => onChange([...choices, ...open.map(({ name }) => ({ name }))])}>
          {messages.restAreNew(open.length)}
        </Button>
      )}
    </>
  );
}

/** Drops the choices that answer none of these names, such as those left from an earlier preview. */
export function choicesFor(names: UnclearName[], choices: NameChoiceInput[]): NameChoiceInput[] {
  return choices.filter(({ name, playerId }) =>
    names.some((it) => it.name === name && (!playerId || it.candidates.some((one) => one.playerId === playerId))),
  );
}
