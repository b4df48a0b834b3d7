import { useQuery } from "@apollo/client/react";
import { Badge, Card, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useViewer } from "../account/session";
import {
  OwnTeamDocument,
  type OwnTeamQuery,
  TeamCheckInDocument,
  TeamCheckOutDocument,
  TeamKickDocument,
  TeamLeaveDocument,
  TeamReadmitDocument,
  TeamSetManagerDocument,
  TeamWithdrawDocument,
} from "../api/generated";
import { Chat } from "./lfg/Chat";
import { TrustItem } from "./lfg/PlayerMenuItems";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { Section } from "../ui/Page";
import { Person } from "../ui/Person";
import { useTournament } from "./context";
import { Invitation } from "./roster/Links";
import { RenameTeam } from "./roster/RenameTeam";

type Team = NonNullable<NonNullable<OwnTeamQuery["tournament"]>["viewerTeam"]>;

export function TeamTab(): ReactNode {
  return (
    <Loaded
      result={useQuery(OwnTeamDocument, { variables: { id: useTournament().id } })}
      pick={(data) => data.tournament}
    >
      {({ viewerTeam: team }) =>
        team ? (
          <Stack display="grid" className="tiles" gap="xl" style={{ "--tile": "400px" }}>
            <Roster team={team} />
            {team.members.length > 1 && <Chat teamId={team.id} />}
          </Stack>
        ) : (
          <Empty>{t.team.notOnOne}</Empty>
        )
      }
    </Loaded>
  );
}

function Roster({ team }: { team: Team }): ReactNode {
  const { status, checkIn, minTeamSize, maxTeamSize } = useTournament();
  const viewerId = useViewer()?.player.id;
  const { id } = team;
  const isBeforeStart = status === "REGISTRATION";
  const isTooSmall = isBeforeStart && team.wouldBeLeftOut === "TOO_SMALL";
  const isOwner = team.viewerRole === "OWNER";
  const manages = team.viewerRole !== "REGULAR";
  const checkInButton = team.checkedInAt ? (
    <ActionButton variant="default" mutation={TeamCheckOutDocument} variables={{ id }}>
      {t.team.checkOut}
    </ActionButton>
  ) : (
    <ActionButton mutation={TeamCheckInDocument} variables={{ id }}>
      {t.team.checkIn}
    </ActionButton>
  );

  return (
    <Section title={team.name} aside={team.departure && <Badge color="red">{t.team.departure[team.departure]}</Badge>}>
      {isBeforeStart && checkIn?.isOpen && !isTooSmall && (
        <Banner
          isQuiet={team.checkedInAt !== null}
          title={team.checkedInAt ? t.team.checkedIn : t.team.checkInIsOpen}
          action={checkInButton}
        />
      )}
      {isTooSmall && (
        <Banner title={t.team.leftOut.TOO_SMALL}>{t.team.tooSmall(minTeamSize - team.members.length)}</Banner>
      )}
      {team.members.map(({ player, role }) => (
        <Card key={player.id} py="xs">
          <Group justify="space-between" wrap="nowrap">
            <Person player={player} />
            <Group gap={4} wrap="nowrap" flex="none">
              {role !== "REGULAR" && <Badge color="gray">{t.lfg.role[role]}</Badge>}
              {player.id !== viewerId && (
                <OptionsMenu of={player.name}>
                  <TrustItem playerId={player.id} />
                  {isBeforeStart && isOwner && (
                    <>
                      <ActionItem
                        mutation={TeamSetManagerDocument}
                        variables={{ id, playerId: player.id, isManager: role === "REGULAR" }}
                      >
                        {role === "REGULAR" ? t.lfg.promote : t.lfg.demote}
                      </ActionItem>
                      <ActionItem
                        mutation={TeamKickDocument}
                        variables={{ id, playerId: player.id }}
                        confirm={t.team.kickWarning(player.name)}
                      >
                        {t.general.remove}
                      </ActionItem>
                    </>
                  )}
                </OptionsMenu>
              )}
            </Group>
          </Group>
        </Card>
      ))}
      {isBeforeStart &&
        team.kickedPlayers?.map((player) => (
          <Banner
            key={player.id}
            isQuiet
            title={t.team.keptOut(player.name)}
            action={
              <ActionButton variant="default" mutation={TeamReadmitDocument} variables={{ id, playerId: player.id }}>
                {t.team.readmit}
              </ActionButton>
            }
          />
        ))}
      {isBeforeStart && team.inviteCode && team.members.length < maxTeamSize && (
        <Invitation teamId={id} code={team.inviteCode} />
      )}
      {isBeforeStart && manages && <RenameTeam team={team} />}
      {isBeforeStart && (
        <ActionButton variant="default" mutation={TeamLeaveDocument} variables={{ id }} confirm={t.team.leaveWarning}>
          {t.team.leave}
        </ActionButton>
      )}
      {status === "RUNNING" && manages && !team.departure && (
        <ActionButton
          variant="default"
          mutation={TeamWithdrawDocument}
          variables={{ id }}
          confirm={t.team.departureWarning(team.name)}
        >
          {t.team.withdraw}
        </ActionButton>
      )}
    </Section>
  );
}
