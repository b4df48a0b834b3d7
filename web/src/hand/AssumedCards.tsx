import { Group, Menu, Text, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";
import { AssumedContext, Card, nameOf } from "./Cards";
import { SUITS } from "./cardText";

interface Props {
  assumed: string[];
  /** Every card of the hand. One that isn't assumed can't be chosen. */
  used: (string | null)[];
  onSwap: (from: string, to: string) => void;
}

/** The cards whose suits the text didn't give. A tap on one offers the four suits. */
export function AssumedCards({ assumed, used, onSwap }: Props): ReactNode {
  if (assumed.length === 0) return null;
  return (
    <div role="group" aria-label={t.hand.assumed}>
      <Text size="sm" mb={6}>
        {t.hand.assumedHint}
      </Text>
      <Group gap={8} style={{ "--card": "3.2rem" }}>
        {assumed.map((card) => (
          <Menu key={card}>
            <Menu.Target>
              <UnstyledButton display="flex">
                <AssumedContext value={assumed}>
                  <Card card={card} />
                </AssumedContext>
              </UnstyledButton>
            </Menu.Target>
            <Menu.Dropdown>
              {Object.entries(SUITS).map(([suit, sign]) => {
                const other = card[0] + suit;
                return (
                  <Menu.Item
                    key={suit}
                    leftSection={<span aria-hidden>{sign}</span>}
                    disabled={used.includes(other) && !assumed.includes(other)}
                    onClick={() => onSwap(card, other)}
                  >
                    {nameOf(other)}
                  </Menu.Item>
                );
              })}
            </Menu.Dropdown>
          </Menu>
        ))}
      </Group>
    </div>
  );
}
