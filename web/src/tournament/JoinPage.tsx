import { useQuery } from "@apollo/client/react";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import { ClaimPreviewDocument, ClaimRedeemDocument, TeamJoinDocument, type TeamJoinMutation } from "../api/generated";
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
  const navigate = useNavigate();
  const preview = useQuery(ClaimPreviewDocument, { variables: { code }, skip: !isClaim });
  const onDone = ({ joined }: TeamJoinMutation) =>
    navigate(`/tournaments/${joined?.team.tournament.id}/team`, { replace: true });
  const offer = (text: string) => (
    <>
      <Text>{text}</Text>
      <ActionButton
        mutation={isClaim ? ClaimRedeemDocument : TeamJoinDocument}
        variables={{ code }}
        options={{ skipsRefetch: true }}
        onDone={onDone}
      >
        {t.team.join}
      </ActionButton>
    </>
  );
  return (
    <Page title={t.team.join} isNarrow>
      {isClaim ? (
        <Loaded result={preview} pick={(data) => data}>
          {({ claimPreview: place }) =>
            place ? (
              offer(t.team.placeOf(place.playerName, place.teamName, place.tournamentName))
            ) : (
              <Empty>{t.team.linkIsUsed}</Empty>
            )
          }
        </Loaded>
      ) : (
        offer(t.team.invited)
      )}
    </Page>
  );
}
