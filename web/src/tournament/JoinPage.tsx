import { useQuery } from "@apollo/client/react";
import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import {
  ClaimPreviewDocument,
  ClaimRedeemDocument,
  InvitePreviewDocument,
  TeamJoinDocument,
  type TeamJoinMutation,
} from "../api/generated";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";

/** Returns a team's invitation link. The code is in the URL's fragment, which stays out of servers' logs. */
export function inviteUrl(code: string): string {
  return shareableUrl(`/join#${code}`);
}

/**
 * The page that a team's invitation link opens. With `isClaim`, it is the page on which a player takes over the name
 * that an organiser typed in for them.
 */
export function JoinPage({ isClaim }: { isClaim?: boolean }): ReactNode {
  const code = useLocation().hash.slice(1);
  return (
    <Page title={t.team.join} isNarrow>
      {isClaim ? <Claim key={code} code={code} /> : <Invitation key={code} code={code} />}
    </Page>
  );
}

function Claim({ code }: { code: string }): ReactNode {
  return (
    <Loaded result={useQuery(ClaimPreviewDocument, { variables: { code } })} pick={(data) => data}>
      {({ claimPreview: place }) =>
        place ? (
          <Offer mutation={ClaimRedeemDocument} code={code}>
            {t.team.placeOf(place.playerName, place.teamName, place.tournamentName)}
          </Offer>
        ) : (
          <Ended>{t.team.linkIsUsed}</Ended>
        )
      }
    </Loaded>
  );
}

function Invitation({ code }: { code: string }): ReactNode {
  return (
    <Loaded result={useQuery(InvitePreviewDocument, { variables: { code } })} pick={(data) => data}>
      {({ invitePreview: invitation }) => {
        if (!invitation) return <Ended>{t.team.invitationHasEnded}</Ended>;
        const { teamName, tournamentName, isOpen, isFull } = invitation;
        if (!isOpen) return <Ended>{t.team.invitedTooLate(teamName, tournamentName)}</Ended>;
        if (isFull) return <Ended>{t.team.invitedToFullTeam(teamName, tournamentName)}</Ended>;
        return (
          <Offer mutation={TeamJoinDocument} code={code}>
            {t.team.invited(teamName, tournamentName)}
          </Offer>
        );
      }}
    </Loaded>
  );
}

function Offer(props: { mutation: typeof TeamJoinDocument; code: string; children: string }): ReactNode {
  const { mutation, code, children } = props;
  const navigate = useNavigate();
  const onDone = ({ joined }: TeamJoinMutation) =>
    navigate(`/tournaments/${joined?.team.tournament.id}/team`, { replace: true });
  return (
    <>
      <Text>{children}</Text>
      <ActionButton mutation={mutation} variables={{ code }} options={{ skipsRefetch: true }} onDone={onDone}>
        {t.team.join}
      </ActionButton>
    </>
  );
}

/** The reader may be on the team already, and their own tournaments are at the top of the list. */
function Ended({ children }: { children: string }): ReactNode {
  return (
    <>
      <Empty>{children}</Empty>
      <Button component={Link} to="/tournaments" variant="default">
        {t.tournament.seeAll}
      </Button>
    </>
  );
}
