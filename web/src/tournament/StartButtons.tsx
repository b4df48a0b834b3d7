import { useQuery } from "@apollo/client/react";
import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import {
  ShuffleSeedsDocument,
  StagePlansDocument,
  type TeamRowFragment,
  TournamentStartDocument,
} from "../api/generated";
import { hasStarted } from "../api/hasStarted";
import { type ActionOptions, useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { useTournament } from "./context";
import { MIN_TEAMS, toPlan, withGroupsFor } from "./plan/plan";
import { useSavePlans } from "./plan/useSavePlans";

/** The buttons that shuffle the seeds and start the tournament. A refused start opens a dialog with the ways out. */
export function StartButtons({ teams }: { teams: TeamRowFragment[] }): ReactNode {
  const { id } = useTournament();
  const navigate = useNavigate();
  const [refusal, setRefusal] = useState<string>();
  const ready = teams.filter((team) => !team.wouldBeLeftOut).length;
  const options: ActionOptions<{ id: string }> = {
    isAlreadyDone: () => hasStarted(id),
    recover({ code, message }) {
      if (code !== "CONFLICT" && code !== "INVALID_INPUT") return undefined;
      setRefusal(message);
      return Promise.resolve(null);
    },
  };
  const [run] = useAction(TournamentStartDocument, options);
  const showMatches = () => navigate("..");
  const start = async () => (await run({ id })) && showMatches();
  return (
    <Group gap="xs">
      <ActionButton variant="default" mutation={ShuffleSeedsDocument} variables={{ id }}>
        {t.team.shuffle}
      </ActionButton>
      <ActionButton
        mutation={TournamentStartDocument}
        options={options}
        variables={{ id }}
        confirm={t.tournament.startWarning(ready, teams.length - ready)}
        onDone={showMatches}
      >
        {t.tournament.start}
      </ActionButton>
      {refusal && (
        <Modal opened onClose={() => setRefusal(undefined)} title={t.tournament.cannotStart}>
          <Stack>
            <Text role="alert">{refusal}</Text>
            {ready < teams.length && <Text size="sm">{t.tournament.notReady(teams.length - ready)}</Text>}
            {ready >= MIN_TEAMS && <WaysOut teamCount={ready} start={start} />}
          </Stack>
        </Modal>
      )}
    </Group>
  );
}

function WaysOut({ teamCount, start }: { teamCount: number; start: () => Promise<unknown> }): ReactNode {
  const { id } = useTournament();
  const [save, isBusy] = useSavePlans();
  const [first, ...later] =
    useQuery(StagePlansDocument, { variables: { id } }).data?.tournament?.stages.map(toPlan) ?? [];
  const fitted = first && withGroupsFor(teamCount, first);
  return (
    <>
      {fitted && (
        <Button loading={isBusy} onClick={async () => (await save([fitted, ...later])) && start()}>
          {t.tournament.startWithGroups(fitted.groups)}
        </Button>
      )}
      <Button component={Link} to="../manage#stages" variant="default">
        {t.tournament.changeStages}
      </Button>
    </>
  );
}
