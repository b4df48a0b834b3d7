import { useQuery } from "@apollo/client/react";
import { Badge, Box, NativeSelect, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useViewer } from "../account/session";
import {
  ClubPeopleDocument,
  ClubRemoveDocument,
  ClubResetInviteDocument,
  type ClubRole,
  ClubSetRoleDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { usePolledQuery } from "../api/usePolledQuery";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { Empty } from "../ui/Empty";
import { selectOptions } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { Person } from "../ui/Person";
import { useClub } from "./context";

/** This must equal the page size in the `ClubPeople` query. */
const PAGE_SIZE = 50;

export function PeopleTab(): ReactNode {
  const { id, isAdmin, viewerRole } = useClub();
  const viewerId = useViewer()?.player.id;
  const result = useQuery(ClubPeopleDocument, { variables: { id }, skip: !viewerRole });
  const hasLaterPages = (result.data?.club?.members?.nodes.length ?? 0) > PAGE_SIZE;
  usePolledQuery(ClubPeopleDocument, { id }, { skip: !isAdmin || hasLaterPages });
  const [setRole] = useAction(ClubSetRoleDocument);
  const code = result.data?.club?.inviteCode;
  if (!viewerRole) return <Empty>{t.club.forMembers}</Empty>;
  return (
    <Stack maw={560}>
      <Loaded result={result} pick={(data) => data.club?.members}>
        {({ nodes, pageInfo }) => (
          <>
            <ul className="rows">
              {nodes.map(({ player, role }) => (
                <li key={player.id}>
                  <Box flex={1} miw={0}>
                    <Person player={player} />
                  </Box>
                  {isAdmin ? (
                    <NativeSelect
                      aria-label={t.club.roleOf(player.name)}
                      data={selectOptions(t.club.role)}
                      value={role}
                      onChange={(event) => setRole({ id, playerId: player.id, role: event.target.value as ClubRole })}
                    />
                  ) : (
                    <Badge color="gray">{t.club.role[role]}</Badge>
                  )}
                  {(isAdmin || player.id === viewerId) && (
                    <OptionsMenu of={player.name}>
                      <ActionItem
                        mutation={ClubRemoveDocument}
                        variables={{ id, playerId: player.id }}
                        confirm={t.club.removeWarning(player.name)}
                      >
                        {player.id === viewerId ? t.club.leave : t.general.remove}
                      </ActionItem>
                    </OptionsMenu>
                  )}
                </li>
              ))}
            </ul>
            <LoadMore page={pageInfo} result={result} />
          </>
        )}
      </Loaded>
      {code && (
        <>
          <CopyLink label={t.club.invite} url={shareableUrl(`/clubs/join#${code}`)} />
          <Text size="sm" c="dimmed">
            {t.club.inviteHint}
          </Text>
        </>
      )}
      {isAdmin && (
        <ActionButton
          variant="default"
          mutation={ClubResetInviteDocument}
          variables={{ id }}
          confirm={t.club.resetInviteWarning}
        >
          {t.club.resetInvite}
        </ActionButton>
      )}
    </Stack>
  );
}
