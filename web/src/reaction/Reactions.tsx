import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { ReactionToggleDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import type { OpenMatch } from "../tournament/context";

const DEFAULT_EMOJI = ["🔥", "👏", "😮", "😂", "🎉"];

/** A match's reaction buttons: a few standard emoji, and any others that people have used. */
export function Reactions({ match }: { match: OpenMatch }): ReactNode {
  const [toggle] = useAction(ReactionToggleDocument, { skipsRefetch: true });
  const counts = new Map([
    ...DEFAULT_EMOJI.map((emoji) => [emoji, 0] as const),
    ...match.reactions.map(({ emoji, count }) => [emoji, count] as const),
  ]);
  return (
    <Group gap={6} role="group" aria-label={t.reaction.all}>
      {[...counts].map(([emoji, count]) => {
        const isOwn = match.viewerReactions.includes(emoji);
        return (
          <Button
            key={emoji}
            variant={isOwn ? "light" : "default"}
            radius="xl"
            px="sm"
            aria-pressed={isOwn}
            onClick={() => toggle({ id: match.id, emoji })}
          >
            {emoji}
            {count > 0 && ` ${count}`}
          </Button>
        );
      })}
    </Group>
  );
}
