import { useQuery } from "@apollo/client/react";
import { Anchor, Card, Group, Progress, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { ProfileDocument } from "../api/generated";
import { t } from "../messages";
import { TournamentTiles } from "../tournament/Lists";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { ProfilePicture, Person } from "../ui/Person";
import { useRouteId } from "../ui/useRouteId";

const NEAREST_BADGES_SHOWN = 3;

export function ProfilePage(): ReactNode {
  return (
    <Loaded
      isPage
      result={useQuery(ProfileDocument, { variables: { id: useRouteId() } })}
      pick={({ player }) => (player && "career" in player ? player : null)}
    >
      {({ career, tournaments, ...player }) => {
        const figures = {
          [t.badge.events]: career.events,
          [t.badge.titles]: career.titles,
          [t.badge.podiums]: career.podiums,
          [t.badge.record]: career.draws
            ? t.general.score(career.wins, career.losses, career.draws)
            : t.general.score(career.wins, career.losses),
        };
        const unearned = career.badgeProgress
          .filter((it) => !it.isEarned && it.progress > 0)
          .map((it) => ({ ...it, share: it.progress / (it.badge.threshold ?? 1) }));
        return (
          <Page title={player.name} aside={<ProfilePicture of={player} size={56} />}>
            <Card>
              <Group grow gap={0}>
                {Object.entries(figures).map(([label, value]) => (
                  <div key={label}>
                    <Text ta="center" fz={24} fw={800} className="figures">
                      {value}
                    </Text>
                    <Text ta="center" size="sm" c="dimmed">
                      {label}
                    </Text>
                  </div>
                ))}
              </Group>
            </Card>
            <Section title={t.badge.all}>
              {career.badges.length === 0 && <Empty>{t.badge.none}</Empty>}
              <div className="tiles">
                {career.badges.map(({ badge, tournament }) => (
                  <Badge key={badge.key + tournament.id} badge={badge}>
                    <Anchor component={Link} to={`/tournaments/${tournament.id}`} size="sm">
                      {tournament.name}
                    </Anchor>
                  </Badge>
                ))}
              </div>
            </Section>
            {unearned.length > 0 && (
              <Section title={t.badge.inReach}>
                <div className="tiles">
                  {unearned
                    .sort((a, b) => b.share - a.share)
                    .slice(0, NEAREST_BADGES_SHOWN)
                    .map(({ badge, progress, share }) => (
                      <Badge key={badge.key} badge={badge}>
                        <Progress
                          mt={6}
                          value={100 * share}
                          aria-label={t.badge.progress(progress, badge.threshold ?? 1)}
                        />
                      </Badge>
                    ))}
                </div>
              </Section>
            )}
            {career.headToHeads.nodes.length > 0 && (
              <Section title={t.badge.headToHead}>
                <div className="tiles">
                  {career.headToHeads.nodes.map(
                    ({ opponent, wins, losses }) =>
                      opponent && (
                        <Card key={opponent.id} py="xs">
                          <Group justify="space-between" wrap="nowrap">
                            <Person player={opponent} />
                            <Text fw={700} className="figures">
                              {t.general.score(wins, losses)}
                            </Text>
                          </Group>
                        </Card>
                      ),
                  )}
                </div>
              </Section>
            )}
            {tournaments.nodes.length > 0 && (
              <Section title={t.tournament.all}>
                <TournamentTiles tournaments={tournaments.nodes} />
              </Section>
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}

function Badge({
  badge,
  children,
}: {
  badge: { emoji: string; name: string; description: string };
  children: ReactNode;
}): ReactNode {
  return (
    <Card>
      <Group wrap="nowrap">
        <Text fz={34} aria-hidden>
          {badge.emoji}
        </Text>
        <Stack gap={0} flex={1}>
          <Text fw={700}>{badge.name}</Text>
          <Text size="sm" c="dimmed">
            {badge.description}
          </Text>
          {children}
        </Stack>
      </Group>
    </Card>
  );
}
