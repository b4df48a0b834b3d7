import { ActionIcon, Fieldset, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { ArrowUp, X } from "lucide-react";
import type { ReactNode } from "react";
import type { TieBreaker } from "../../api/generated";
import { t } from "../../messages";
import { selectOptions } from "../../ui/Form";

const messages = t.tournament.plan;

/** Edits which tie-breakers apply, and in which order. */
export function TieBreakers({
  value,
  onChange,
}: {
  value: TieBreaker[];
  onChange: (all: TieBreaker[]) => void;
}): ReactNode {
  const unused = selectOptions(messages.tieBreaker).filter((option) => !value.includes(option.value as TieBreaker));
  return (
    <Fieldset legend={messages.tieBreakers}>
      <Stack gap={6}>
        {value.map((rule, index) => (
          <Group key={rule} gap={6} wrap="nowrap">
            <Text flex={1} size="sm">
              {index + 1}. {messages.tieBreaker[rule]}
            </Text>
            <ActionIcon
              variant="default"
              size="lg"
              disabled={index === 0}
              aria-label={messages.moveUp(messages.tieBreaker[rule])}
              onClick={() => onChange(value.toSpliced(index - 1, 2, rule, value[index - 1]))}
            >
              <ArrowUp size={16} />
            </ActionIcon>
            <ActionIcon
              variant="default"
              size="lg"
              aria-label={messages.drop(messages.tieBreaker[rule])}
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              <X size={16} />
            </ActionIcon>
          </Group>
        ))}
        {unused.length > 0 && (
          <NativeSelect
            aria-label={messages.addTieBreaker}
            value=""
            data={[{ value: "", label: messages.addTieBreaker }, ...unused]}
            onChange={(event) => onChange([...value, event.target.value as TieBreaker])}
          />
        )}
      </Stack>
    </Fieldset>
  );
}
