import { Button, Group, Modal } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { TeamRowFragment } from "../../api/generated";
import { t } from "../../messages";
import { useStaffClubId } from "../useStaffClubId";
import { FromDirectory } from "./FromDirectory";
import { LastTime } from "./LastTime";

type Dialog = "fromDirectory" | "lastTime";

/** The ways in which a club's staff add the players that the club already knows. */
export function AddRegulars({ teams }: { teams: TeamRowFragment[] }): ReactNode {
  const clubId = useStaffClubId();
  const [dialog, setDialog] = useState<Dialog>();
  const close = () => setDialog(undefined);
  if (!clubId) return null;
  return (
    <Group gap="xs" grow preventGrowOverflow={false}>
      <Button variant="default" onClick={() => setDialog("fromDirectory")}>
        {t.regulars.fromDirectory}
      </Button>
      <Button variant="default" onClick={() => setDialog("lastTime")}>
        {t.regulars.lastTime}
      </Button>
      {dialog && (
        <Modal opened onClose={close} title={t.regulars[dialog]} centered={false}>
          {dialog === "fromDirectory" && <FromDirectory clubId={clubId} teams={teams} />}
          {dialog === "lastTime" && <LastTime clubId={clubId} teams={teams} onDone={close} />}
        </Modal>
      )}
    </Group>
  );
}
