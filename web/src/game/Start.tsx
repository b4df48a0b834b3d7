import { Card, Checkbox, Group, NativeSelect, SegmentedControl, Stack } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import {
  type ComputerStrength,
  GameChallengeDocument,
  GameCreateDocument,
  GameQuickMatchDocument,
  type MancalaVariant,
} from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { selectOptions } from "../ui/Form";
import { Section } from "../ui/Page";
import { useStartGameProps } from "./useStartGameProps";

export function Start(): ReactNode {
  const [variant, setVariant] = useLocalStorage<MancalaVariant>({ key: "podium.variant", defaultValue: "KALAH" });
  const [strength, setStrength] = useLocalStorage<ComputerStrength>({ key: "podium.strength", defaultValue: "MEDIUM" });
  const [isUnlisted, setUnlisted] = useLocalStorage({ key: "podium.unlisted", defaultValue: false });
  const startGameProps = useStartGameProps();
  const rules = (
    <SegmentedControl
      aria-label={t.game.rules}
      data={selectOptions(t.game.variant)}
      value={variant}
      onChange={(it) => setVariant(it as MancalaVariant)}
    />
  );
  return (
    <Section title={t.game.play} aside={rules}>
      <Card>
        <Stack gap="xs" className="tiles" display="grid">
          <ActionButton size="md" mutation={GameQuickMatchDocument} variables={{ variant }} {...startGameProps}>
            {t.game.quickMatch}
          </ActionButton>
          <ActionButton
            size="md"
            variant="default"
            mutation={GameCreateDocument}
            variables={{ variant, isUnlisted }}
            {...startGameProps}
          >
            {t.game.inviteFriend}
          </ActionButton>
          <Group gap="xs" wrap="nowrap">
            <ActionButton
              size="md"
              variant="default"
              flex={1}
              px="xs"
              mutation={GameChallengeDocument}
              variables={{ variant, strength, isUnlisted }}
              {...startGameProps}
            >
              {t.game.playComputer}
            </ActionButton>
            <NativeSelect
              size="md"
              aria-label={t.game.level}
              data={selectOptions(t.game.strength)}
              value={strength}
              onChange={(event) => setStrength(event.target.value as ComputerStrength)}
            />
          </Group>
        </Stack>
        <Checkbox mt="sm" label={t.game.unlisted} checked={isUnlisted} onChange={() => setUnlisted(!isUnlisted)} />
      </Card>
    </Section>
  );
}
