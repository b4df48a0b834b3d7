import { Anchor, Box, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";
import { absoluteUrl } from "../page";
import { Loaded } from "../ui/Loaded";
import { useRouteId } from "../ui/useRouteId";
import { Replayer } from "./replay/Replayer";
import { useReplay } from "./replayCache";

/** A page with only the replayer, for embedding in another site's frame. */
export function EmbedPage(): ReactNode {
  const id = useRouteId();
  const link = (
    <Anchor href={absoluteUrl(`/hands/${id}`)} target="_blank" size="sm" ml="auto">
      {t.hand.openInPodium}
    </Anchor>
  );
  return (
    <Box component="main" maw={560} mx="auto" px="1rem" pb="xs">
      <Loaded isPage result={useReplay(id)} pick={(data) => data.hand}>
        {(hand) => (
          <>
            <VisuallyHidden component="h1">{hand.title ?? t.hand.untitled}</VisuallyHidden>
            <Replayer hand={hand} aside={link} />
          </>
        )}
      </Loaded>
    </Box>
  );
}
