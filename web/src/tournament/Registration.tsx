import { Button, Card, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { useViewer } from "../account/session";
import { serverNow } from "../api/clock";
import { TeamCheckInDocument, TeamRegisterDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { CopyLink } from "../ui/CopyLink";
import { Form } from "../ui/Form";
import { joinWithDots, formatDateTime } from "../ui/format";
import { type Tournament, useTournament } from "./context";

/** A tournament's overview before the start, with the next step for an organiser, a registered player or a visitor. */
export function Registration(): ReactNode {
  const tournament = useTournament();
  const { id, viewerTeam: team, checkIn, minTeamSize, maxTeamSize, maxTeams, registrationClosesAt } = tournament;
  const [register] = useAction(TeamRegisterDocument);
  const navigate = useNavigate();
  const viewer = useViewer();
  const terms = joinWithDots(
    t.team.size(minTeamSize, maxTeamSize),
    maxTeams !== null && t.tournament.atMost(maxTeams),
    registrationClosesAt && t.tournament.closes(formatDateTime(registrationClosesAt)),
    checkIn && checkInTerms(checkIn),
  );
  const isTooSmall = team?.wouldBeLeftOut === "TOO_SMALL";
  const next =
    team && checkIn?.isOpen && !team.checkedInAt && !isTooSmall ? (
      <ActionButton mutation={TeamCheckInDocument} variables={{ id: team.id }}>
        {t.team.checkIn}
      </ActionButton>
    ) : (
      <Button component={Link} to="team" variant="default">
        {t.tournament.tabs.team}
      </Button>
    );

  return (
    <Stack maw={720}>
      <Text>{terms}</Text>
      {tournament.viewerCanOrganise && (
        <Banner
          title={t.tournament.youOrganise}
          action={
            <Button component={Link} to="teams">
              {t.tournament.seedAndStart}
            </Button>
          }
        />
      )}
      {team && (
        <Banner title={t.team.registeredAs(team.name)} action={next}>
          {isTooSmall ? (
            <Text inherit c="yellow">
              {t.team.tooSmall(minTeamSize - team.players.length)}
            </Text>
          ) : (
            team.checkedInAt && t.team.checkedIn
          )}
        </Banner>
      )}
      {!team && !tournament.isRegistrationOpen && <Banner isQuiet title={t.tournament.registrationIsClosed} />}
      {!team && tournament.isRegistrationOpen && tournament.isInvitational && (
        <Banner isQuiet title={t.tournament.byInvitation} />
      )}
      {!team && tournament.isRegistrationOpen && !tournament.isInvitational && (
        <Card>
          <Form
            isInline
            submit={t.team.register}
            onSubmit={async (fields) =>
              (await register({ id, name: fields.text("name") })) && maxTeamSize > 1 && navigate("team")
            }
          >
            <TextInput
              name="name"
              label={maxTeamSize > 1 ? t.team.name : t.team.playAs}
              defaultValue={maxTeamSize > 1 ? "" : viewer?.player.name}
              required
              withAsterisk={false}
            />
          </Form>
          {tournament.lfg.isOpen && (
            <Button component={Link} to="lfg" variant="default" mt="sm">
              {t.lfg.noTeamYet}
            </Button>
          )}
        </Card>
      )}
      {tournament.visibility !== "PRIVATE" && (
        <CopyLink label={t.tournament.link} url={shareableUrl(`/tournaments/${id}`)} />
      )}
    </Stack>
  );
}

function checkInTerms({ isOpen, opensAt, closesAt }: NonNullable<Tournament["checkIn"]>): string {
  if (isOpen) return closesAt ? t.team.checkInCloses(formatDateTime(closesAt)) : t.team.checkInIsOpen;
  const hasClosed = closesAt !== null && Date.parse(closesAt) <= serverNow();
  return hasClosed ? t.team.checkInHasClosed : t.team.checkInOpens(formatDateTime(opensAt));
}
