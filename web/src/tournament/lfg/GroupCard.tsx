import { Badge, Card, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useViewer } from "../../account/session";
import type { GroupFragment, MemberFragment } from "../../api/generated";
import { t } from "../../messages";
import { joinWithDots } from "../../ui/format";
import { OptionsMenu } from "../../ui/OptionsMenu";
import { Person } from "../../ui/Person";
import { NoteItem, TrustItem } from "./PlayerMenuItems";

interface Props {
  group: GroupFragment;
  /** Renders extra items for the menu of each member other than the viewer. */
  options?: (member: MemberFragment) => ReactNode;
  children?: ReactNode;
}

export function GroupCard({ group, options, children }: Props): ReactNode {
  const viewerId = useViewer()?.player.id;
  return (
    <Card component="article">
      <Stack gap="sm">
        {group.team && <Text fw={700}>{group.team.name}</Text>}
        {group.members.map((member) => {
          const { player, role, note, card } = member;
          return (
            <div key={player.id}>
              <Group justify="space-between" wrap="nowrap" gap={4}>
                <Person player={player} />
                <Group gap={4} wrap="nowrap" flex="none">
                  {group.members.length > 1 && role !== "REGULAR" && <Badge color="gray">{t.lfg.role[role]}</Badge>}
                  {player.id !== viewerId && (
                    <OptionsMenu of={player.name}>
                      <NoteItem player={player} />
                      <TrustItem playerId={player.id} />
                      {options?.(member)}
                    </OptionsMenu>
                  )}
                </Group>
              </Group>
              <Stack gap={0} pl={42}>
                <Text size="sm" c="dimmed">
                  {joinWithDots(
                    card.skillTier && t.lfg.skillTier[card.skillTier],
                    card.voiceChat && t.lfg.voiceChat[card.voiceChat],
                    member.stayAsSub && t.lfg.wouldSub,
                  )}
                </Text>
                <Text size="sm">{note}</Text>
                {player.viewerNote && (
                  <Text size="sm" fs="italic" c="dimmed">
                    {t.lfg.yourNote(joinWithDots(t.lfg.sentiment[player.viewerNote.sentiment], player.viewerNote.text))}
                  </Text>
                )}
              </Stack>
            </div>
          );
        })}
        {children}
      </Stack>
    </Card>
  );
}
