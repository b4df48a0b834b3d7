import { useQuery } from "@apollo/client/react";
import { Button, Group, Stack, Tabs, Title } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { SignedIn } from "../../account/SignedIn";
import { applyEvent } from "../../api/client";
import {
  type GroupFragment,
  LfgAcceptDocument,
  LfgLikeDocument,
  LfgUnlikeDocument,
  LookingDocument,
  LookingUpdatedDocument,
  MoreGroupsDocument,
  type QueueFragment,
} from "../../api/generated";
import { useLive } from "../../api/useLive";
import { t } from "../../messages";
import { useTournament } from "../context";
import { ActionButton } from "../../ui/ActionButton";
import { Banner } from "../../ui/Banner";
import { Empty } from "../../ui/Empty";
import { Loaded } from "../../ui/Loaded";
import { LoadMore } from "../../ui/LoadMore";
import { GroupCard } from "./GroupCard";
import { JoinForm } from "./JoinForm";
import { OwnGroup } from "./OwnGroup";
import { Subs } from "./Subs";

export function LookingTab(): ReactNode {
  const { lfg } = useTournament();
  if (lfg.isOpen)
    return (
      <SignedIn why={t.lfg.needsName}>
        <Looking />
      </SignedIn>
    );
  return (
    <Stack maw={720}>
      <Banner isQuiet title={t.lfg.closed} />
      <Subs />
    </Stack>
  );
}

function Looking(): ReactNode {
  const variables = { id: useTournament().id };
  const result = useQuery(LookingDocument, { variables });
  // Each event carries the viewer's whole view of the queue, and replaces the query's result in the cache.
  useLive(LookingUpdatedDocument, variables, {
    onData: (data) => applyEvent(LookingUpdatedDocument, variables, [data]),
  });
  return (
    <Loaded result={result} pick={(data) => data.tournament?.lfg}>
      {(queue) => <Columns queue={queue} />}
    </Loaded>
  );
}

function Columns({ queue: { ownGroup, groups, likesReceived } }: { queue: QueueFragment }): ReactNode {
  const { id, viewerTeam, maxTeamSize } = useTournament();
  const isWide = useMediaQuery("(min-width: 62em)", false, { getInitialValueInEffect: false });
  const [tab, setTab] = useState<string | null>("own");
  const more = useQuery(MoreGroupsDocument, { variables: { id }, fetchPolicy: "cache-first" });
  const canManage = ownGroup !== null && ownGroup.viewerRole !== "REGULAR";
  const isFull = !ownGroup && viewerTeam?.players.length === maxTeamSize;
  if (isFull)
    return (
      <Banner
        title={t.lfg.complete(viewerTeam.name)}
        action={
          <Button component={Link} to="../team">
            {t.tournament.tabs.team}
          </Button>
        }
      />
    );

  const card = (group: GroupFragment) => (
    <GroupCard key={group.id} group={group}>
      {canManage && <LikeOrAcceptButton group={group} />}
    </GroupCard>
  );
  const others = groups.nodes.filter((group) => !group.likesViewer);
  const columns: [string, string, ReactNode][] = [
    ["own", t.lfg.own, ownGroup ? <OwnGroup group={ownGroup} /> : <JoinForm />],
    [
      "groups",
      t.lfg.groups,
      <>
        {others.length === 0 ? <Empty>{t.lfg.noGroups}</Empty> : others.map(card)}
        <LoadMore page={groups.pageInfo} result={more} />
      </>,
    ],
    [
      "likes",
      t.lfg.invitations(likesReceived.length),
      likesReceived.length === 0 ? <Empty>{t.lfg.noInvitations}</Empty> : likesReceived.map(card),
    ],
  ];

  // The same elements serve both layouts, so turning a tablet loses nothing that was typed.
  return (
    <Tabs id="looking" value={tab} onChange={setTab} variant="pills">
      {!isWide && (
        <Tabs.List grow mb="md" style={{ gap: 0 }}>
          {columns.map(([key, title]) => (
            <Tabs.Tab key={key} value={key} px="xs">
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      )}
      <Group grow align="start" gap="lg" wrap="nowrap" preventGrowOverflow={false}>
        {columns.map(([key, title, content]) => (
          <Stack
            key={key}
            id={`looking-panel-${key}`}
            role={isWide ? "region" : "tabpanel"}
            aria-label={title}
            display={isWide || key === tab ? undefined : "none"}
            flex={1}
            miw={0}
            gap="sm"
          >
            <Title order={2} hidden={!isWide}>
              {title}
            </Title>
            {content}
          </Stack>
        ))}
      </Group>
    </Tabs>
  );
}

function LikeOrAcceptButton({ group: { id, likesViewer, isLiked } }: { group: GroupFragment }): ReactNode {
  if (likesViewer)
    return (
      <ActionButton mutation={LfgAcceptDocument} variables={{ id }}>
        {t.lfg.accept}
      </ActionButton>
    );
  if (isLiked)
    return (
      <ActionButton variant="default" mutation={LfgUnlikeDocument} variables={{ id }}>
        {t.lfg.unlike}
      </ActionButton>
    );
  return (
    <ActionButton variant="light" mutation={LfgLikeDocument} variables={{ id }}>
      {t.lfg.like}
    </ActionButton>
  );
}
