import { Button, Group } from "@mantine/core";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../account/session";
import { t } from "../messages";

export function RecapLinks({ of }: { of: { hasRecap: boolean; viewerHasRecap: boolean } }): ReactNode {
  const viewer = useViewer();
  return (
    of.hasRecap && (
      <Group gap="xs">
        <Button component={Link} to="recap" leftSection={<Play size={16} />}>
          {t.recap.view}
        </Button>
        {of.viewerHasRecap && viewer && (
          <Button component={Link} to={`recap/${viewer.player.id}`} variant="default">
            {t.recap.yours}
          </Button>
        )}
      </Group>
    )
  );
}
