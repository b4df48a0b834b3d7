import { Anchor, Avatar, Group, Text } from "@mantine/core";
import type { CSSProperties, ReactNode } from "react";
import { Link } from "react-router";
import type { PersonFragment, RecapFragment } from "../api/generated";
import { t } from "../messages";
import { ProfilePicture } from "../ui/Person";
import classes from "./Recap.module.css";

type Block = RecapFragment["blocks"][number];

const MAX_AVATARS = 4;

function isFigure({ value }: Block): boolean {
  return value.length <= 6 && !/\p{L}{2}/u.test(value);
}

function avatarsOf({ player, team }: Block): PersonFragment[] {
  if (player) return [player];
  return team?.avatarUrl ? [team] : (team?.players.slice(0, MAX_AVATARS) ?? []);
}

/**
 * Returns the indexes of the blocks that take half a row. Two consecutive blocks share a row if both are short figures
 * without avatars.
 */
function halfWidthIndexes(blocks: Block[]): Set<number> {
  const paired = new Set<number>();
  const fits = (block: Block) => isFigure(block) && avatarsOf(block).length === 0;
  for (let index = 1; index + 1 < blocks.length; index++) {
    if (fits(blocks[index]) && fits(blocks[index + 1])) paired.add(index).add(++index);
  }
  return paired;
}

/**
 * Shows a recap as a stack of cards. The first block is the headline card, which in a player's recap shows `player`.
 */
export function Blocks({ blocks, player }: { blocks: Block[]; player?: PersonFragment }): ReactNode {
  const paired = halfWidthIndexes(blocks);
  return (
    <ol className={classes.stack}>
      {blocks.map((block, index) => {
        const isHeadline = index === 0;
        const avatars = (isHeadline && player ? [player] : avatarsOf(block)).map((it) => (
          <ProfilePicture key={it.id} of={it} size={isHeadline ? 84 : 44} />
        ));
        const picture = block.badge ? (
          <Text fz={36} lh={1} aria-hidden>
            {block.badge.emoji}
          </Text>
        ) : (
          avatars.length > 0 && <Avatar.Group>{avatars}</Avatar.Group>
        );
        return (
          <li
            key={index}
            className={classes.block}
            style={{ "--index": index } as CSSProperties}
            data-is-half={paired.has(index) || undefined}
            data-is-figure={isFigure(block) || undefined}
          >
            {isHeadline && picture}
            <h2>{isHeadline && player ? player.name : block.label}</h2>
            <Group justify="space-between" wrap="nowrap">
              <strong>{block.value}</strong>
              {!isHeadline && picture}
            </Group>
            {block.sublabel && (
              <Text size="sm" c="dimmed">
                {block.sublabel}
              </Text>
            )}
            {block.hand && (
              <Anchor component={Link} to={`/hands/${block.hand.id}`}>
                {t.hand.watch}
              </Anchor>
            )}
          </li>
        );
      })}
    </ol>
  );
}
