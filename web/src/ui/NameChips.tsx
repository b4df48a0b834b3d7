import { Button, Group } from "@mantine/core";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../messages";

interface Props {
  people: { id: string; name: string }[];
  onRemove: (id: string) => void;
}

/** The people who have been picked so far. Pressing one takes them out again. */
export function NameChips({ people, onRemove }: Props): ReactNode {
  return (
    <Group gap={6}>
      {people.map(({ id, name }) => (
        <Button
          key={id}
          variant="light"
          size="compact-md"
          maw="100%"
          rightSection={<X size={14} />}
          aria-label={t.stage.leaveOut(name)}
          onClick={() => onRemove(id)}
        >
          {name}
        </Button>
      ))}
    </Group>
  );
}
