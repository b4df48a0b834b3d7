import { useQuery } from "@apollo/client/react";
import { Box, Button, Checkbox, Modal, NativeSelect, SimpleGrid, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import { type ReactNode, useState } from "react";
import {
  ProposedSeedsDocument,
  type ProposedSeedsQueryVariables,
  ReorderSeedsDocument,
  type SeedingBasis,
  type TeamRowFragment,
} from "../../api/generated";
import { t } from "../../messages";
import { useSeasonChoices } from "../../season/useSeasonChoices";
import { ActionButton } from "../../ui/ActionButton";
import { selectOptions } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { useTournament } from "../context";
import { KeepApart } from "./KeepApart";

const messages = t.seeds;

/** In a club's tournament, the button that proposes seeds from earlier results. */
export function SeedFromSeason({ teams }: { teams: TeamRowFragment[] }): ReactNode {
  const { clubId } = useTournament();
  const [isOpen, { open, close }] = useDisclosure();
  if (!clubId) return null;
  return (
    <>
      <Button variant="default" onClick={open}>
        {messages.open}
      </Button>
      <Modal opened={isOpen} onClose={close} title={messages.open} size="lg">
        <Options clubId={clubId} teams={teams} onDone={close} />
      </Modal>
    </>
  );
}

interface Props {
  clubId: string;
  teams: TeamRowFragment[];
  onDone: () => void;
}

function Options({ clubId, teams, onDone }: Props): ReactNode {
  const { id, seasons: ownSeasons } = useTournament();
  const seasons = useSeasonChoices(clubId);
  const [seasonId, setSeasonId] = useState(ownSeasons.at(0)?.id ?? "");
  const [basis, setBasis] = useState<SeedingBasis>("RATING");
  const [avoidRematches, setAvoidRematches] = useState(false);
  const [chosenGroups, setGroups] = useState<string[][]>([]);
  const players = teams.flatMap((team) => team.players);
  // A player may leave the tournament while the dialog is open.
  const groups = chosenGroups.map((group) => group.filter((playerId) => players.some((it) => it.id === playerId)));
  // Only a season has points.
  const by = seasonId ? basis : "RATING";
  const keepApart = groups.filter((group) => group.length > 1);
  return (
    <Stack gap="sm">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <NativeSelect
          label={messages.source}
          data={[...seasons.options, { value: "", label: messages.wholeClub }]}
          value={seasonId}
          onChange={(event) => setSeasonId(event.target.value)}
        />
        <NativeSelect
          label={messages.by}
          data={selectOptions(messages.basis)}
          disabled={!seasonId}
          value={by}
          onChange={(event) => setBasis(event.target.value as SeedingBasis)}
        />
      </SimpleGrid>
      <Checkbox
        label={messages.avoidRematches}
        description={messages.avoidRematchesHint}
        checked={avoidRematches}
        onChange={(event) => setAvoidRematches(event.target.checked)}
      />
      <KeepApart players={players} groups={groups} onChange={setGroups} />
      <Proposal variables={{ id, seasonId: seasonId || null, by, avoidRematches, keepApart }} onDone={onDone} />
    </Stack>
  );
}

function Proposal({ variables, onDone }: { variables: ProposedSeedsQueryVariables; onDone: () => void }): ReactNode {
  const result = useQuery(ProposedSeedsDocument, { variables, fetchPolicy: "no-cache", nextFetchPolicy: "no-cache" });
  function finish(): void {
    notifications.show({ message: messages.applied });
    onDone();
  }
  return (
    <Loaded result={result} pick={(data) => data.tournament?.proposedSeeds}>
      {({ seeds, rematchCount, clashCount }) => (
        <>
          <Text size="sm" role="status">
            {messages.rematches(rematchCount)} {clashCount > 0 && messages.clashes(clashCount)}
          </Text>
          <ol className="rows" aria-label={messages.proposal}>
            {seeds.map(({ seed, team, reason }) => (
              <li key={team.id}>
                <Text fw={700} miw="2ch" ta="right" className="figures">
                  {seed}
                </Text>
                <Box flex={1} miw={0}>
                  <Text fw={600}>{team.name}</Text>
                  <Text size="sm" c="dimmed">
                    {reason}
                  </Text>
                </Box>
              </li>
            ))}
          </ol>
          <Stack pos="sticky" bottom={0} py="xs" bg="var(--mantine-color-body)">
            {/* The order on the screen is sent, because a second proposal could differ from the one that was shown. */}
            <ActionButton
              disabled={result.loading || Boolean(result.error)}
              mutation={ReorderSeedsDocument}
              variables={{ id: variables.id, teamIds: seeds.map(({ team }) => team.id) }}
              onDone={finish}
            >
              {messages.apply}
            </ActionButton>
          </Stack>
        </>
      )}
    </Loaded>
  );
}
