import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useViewer } from "../account/session";
import { t } from "../messages";
import { useRouteId } from "../ui/useRouteId";
import { askToBan } from "./askToBan";

/** The button under someone else's profile, which only an admin of the server sees. */
export function BanButton(): ReactNode {
  const id = useRouteId();
  const viewer = useViewer();
  const navigate = useNavigate();
  if (!viewer?.isServerAdmin || viewer.player.id === id) return null;
  return (
    <Button variant="default" mt="xl" onClick={async () => (await askToBan(id)) && navigate("/account/admin")}>
      {t.admin.bans.banThis}
    </Button>
  );
}
