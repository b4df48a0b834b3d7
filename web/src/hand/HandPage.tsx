import { useQuery } from "@apollo/client/react";
import { Accordion, Button, SimpleGrid, Stack, Text } from "@mantine/core";
import { type ReactNode, useEffect } from "react";
import { Link, Navigate, useLocation } from "react-router";
import { HandDetailsDocument, HandSwapCardDocument, type ReplayFragment } from "../api/generated";
import { useAction } from "../api/useAction";
import { Video, VideoMaker } from "./video/VideoMaker";
import { t } from "../messages";
import { accordionItem } from "../ui/accordionItem";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { useRouteId } from "../ui/useRouteId";
import { AssumedCards } from "./AssumedCards";
import { Comments, LikeButton } from "./Comments";
import { isSynced, readDrafts, useDrafts } from "./drafts";
import { Editor, StoredSettlement, Texts } from "./Editor";
import { Notes, Warnings } from "./Lines";
import { StoreButton } from "./OpenDrafts";
import { replayOf } from "./pad/readDraft";
import { Replayer } from "./replay/Replayer";
import { useReplay } from "./replayCache";
import { Sharing } from "./Sharing";
import { refreshDraft } from "./sync";

/** The page of a hand. The route has the id of the viewer's own hand or draft, or the code of a shared hand. */
export function HandPage(): ReactNode {
  const id = useRouteId();
  const draft = useDrafts().find((it) => it.id === id);
  if (!draft) return <StoredHand id={id} />;
  if (isSynced(draft)) return <Navigate to={`/hands/${draft.hand!.id}`} replace />;
  return (
    <Page title={t.hand.untitled} aside={<Text c="dimmed">{t.hand.notStored}</Text>} isNarrow>
      <StoreButton />
      <Replayer hand={replayOf(draft)} />
      <Button component={Link} to={`/hands/new/${id}`} variant="default">
        {t.hand.openPad}
      </Button>
    </Page>
  );
}

function StoredHand({ id }: { id: string }): ReactNode {
  return (
    <Loaded isPage result={useReplay(id)} pick={(data) => data.hand}>
      {(hand) => <Layout hand={hand} />}
    </Loaded>
  );
}

function Layout({ hand }: { hand: ReplayFragment }): ReactNode {
  // Without a network the details are missing, and only the replay shows.
  const { data, previousData } = useQuery(HandDetailsDocument, { variables: { id: hand.id } });
  const details = (data ?? previousData)?.hand;
  const isOwn = details?.viewerIsOwner && details.share?.code !== hand.id;
  // The pad's copy follows any change that is made here.
  useEffect(() => {
    const draft = readDrafts().find((it) => it.hand?.id === hand.id);
    if (draft) refreshDraft(draft.id);
  }, [hand.id, hand.players, hand.board, hand.frames.length]);
  const [swap] = useAction(HandSwapCardDocument);
  const title = hand.title ?? t.hand.untitled;
  const byline = (
    <Text size="sm" c="dimmed">
      {joinWithDots(
        hand.status !== "COMPLETE" && t.hand.unfinished,
        !isOwn && details?.owner && t.hand.by(details.owner.name),
      )}
    </Text>
  );
  return (
    <Page title={title} aside={byline}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl" mt={-10}>
        <Replayer hand={hand} aside={details?.share && <LikeButton hand={details} />} />
        <Stack miw={0}>
          {isOwn && (
            <AssumedCards
              assumed={hand.assumedCards}
              used={[...hand.board, ...hand.reruns.flat(), ...hand.players.flatMap(({ cards }) => cards)]}
              onSwap={(from, to) => void swap({ id: hand.id, from, to })}
            />
          )}
          <Notes notes={hand.notes} />
          <Warnings warnings={useLocation().state?.warnings ?? []} />
          {/* VideoMaker's key resets it when sharing changes, because that may withdraw the video. */}
          {details && (
            <Accordion variant="separated" order={2} multiple>
              {isOwn &&
                accordionItem(
                  t.video.title,
                  <VideoMaker
                    key={JSON.stringify([details.visibility, details.share])}
                    handId={hand.id}
                    title={title}
                    latest={details.videoUrl}
                  />,
                )}
              {!isOwn &&
                details.videoUrl &&
                accordionItem(t.video.title, <Video url={details.videoUrl} title={title} />)}
              {(isOwn || details.share) &&
                accordionItem(t.hand.sharing.title, <Sharing hand={details} title={title} isOwn={isOwn} />)}
              {isOwn && accordionItem(t.general.edit, <Editor hand={hand} collectionId={details.collection?.id} />)}
              {isOwn &&
                (hand.status === "COMPLETE" || hand.status === "SHOWDOWN") &&
                accordionItem(t.hand.settlement.title, <StoredSettlement hand={hand} />)}
              {accordionItem(t.hand.asText, <Texts id={hand.id} />)}
            </Accordion>
          )}
          {details?.share && <Comments id={hand.id} />}
        </Stack>
      </SimpleGrid>
    </Page>
  );
}
