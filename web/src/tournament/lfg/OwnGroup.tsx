import { useQuery } from "@apollo/client/react";
import { Accordion, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useViewer } from "../../account/session";
import {
  ClubsAndTrustDocument,
  LfgKickDocument,
  LfgLeaveDocument,
  LfgQuickAddDocument,
  LfgRefreshDocument,
  LfgSetManagerDocument,
  LfgSetVisibilityDocument,
  LfgStopLookingDocument,
  LfgUpdateMemberDocument,
  type MemberFragment,
  type QueueFragment,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { accordionItem } from "../../ui/accordionItem";
import { useTournament } from "../context";
import { ActionButton } from "../../ui/ActionButton";
import { type Fields, Form } from "../../ui/Form";
import { ActionItem } from "../../ui/OptionsMenu";
import { Person } from "../../ui/Person";
import { Chat } from "./Chat";
import { GroupCard } from "./GroupCard";
import { MemberInputs, memberOf, readMember, readVisibility, VisibilityInputs, visibilityOf } from "./JoinForm";

export function OwnGroup({ group }: { group: NonNullable<QueueFragment["ownGroup"]> }): ReactNode {
  const { id } = useTournament();
  const viewerId = useViewer()?.player.id;
  const [update] = useAction(LfgUpdateMemberDocument);
  const [setVisibility] = useAction(LfgSetVisibilityDocument);
  const isOwner = group.viewerRole === "OWNER";
  const manages = group.viewerRole !== "REGULAR";
  const member = (playerId: string | undefined) => group.members.find(({ player }) => player.id === playerId);
  const trusting =
    useQuery(ClubsAndTrustDocument).data?.viewer?.trustedBy.nodes.filter((player) => !member(player.id)) ?? [];

  // The two visibility inputs make up one setting, so both are sent if either has changed.
  const saveVisibility = async (fields: Fields) =>
    ["clubId", "opening"].some(fields.isChanged) && setVisibility({ id, visibility: readVisibility(fields) });
  const roles = ({ player, role }: MemberFragment) =>
    isOwner && (
      <>
        <ActionItem
          mutation={LfgSetManagerDocument}
          variables={{ id, playerId: player.id, isManager: role === "REGULAR" }}
        >
          {role === "REGULAR" ? t.lfg.promote : t.lfg.demote}
        </ActionItem>
        <ActionItem
          mutation={LfgKickDocument}
          variables={{ id, playerId: player.id }}
          confirm={t.team.kickWarning(player.name)}
        >
          {t.general.remove}
        </ActionItem>
      </>
    );
  const quickAdd = trusting.map((player) => (
    <Group key={player.id} justify="space-between" wrap="nowrap" mb="xs">
      <Person player={player} />
      <ActionButton
        variant="light"
        flex="none"
        aria-label={t.lfg.addPlayer(player.name)}
        mutation={LfgQuickAddDocument}
        variables={{ id, playerId: player.id }}
      >
        {t.general.add}
      </ActionButton>
    </Group>
  ));

  return (
    <>
      <GroupCard group={group} options={roles}>
        <Group gap="xs" grow preventGrowOverflow={false}>
          {manages && (
            <ActionButton variant="default" mutation={LfgRefreshDocument} variables={{ id }}>
              {t.lfg.refresh}
            </ActionButton>
          )}
          {manages && group.team && (
            <ActionButton variant="default" mutation={LfgStopLookingDocument} variables={{ id }}>
              {t.lfg.stopLooking}
            </ActionButton>
          )}
          <ActionButton
            variant="default"
            mutation={LfgLeaveDocument}
            variables={{ id }}
            confirm={group.team ? t.team.leaveWarning : undefined}
          >
            {t.lfg.leave}
          </ActionButton>
        </Group>
      </GroupCard>
      <Accordion variant="contained">
        {accordionItem(
          t.lfg.aboutYou,
          <Form
            values={memberOf(member(viewerId))}
            submit={t.general.save}
            onSubmit={(fields) => update({ id, input: fields.changed(readMember(fields)) })}
          >
            {(bind) => <MemberInputs bind={bind} />}
          </Form>,
        )}
        {manages &&
          accordionItem(
            t.lfg.visibility,
            <Form values={visibilityOf(group.visibility)} submit={t.general.save} onSubmit={saveVisibility}>
              {(bind) => <VisibilityInputs of={group.visibility} bind={bind} />}
            </Form>,
          )}
        {manages &&
          accordionItem(
            t.lfg.quickAdd,
            trusting.length > 0 ? (
              quickAdd
            ) : (
              <Text size="sm" c="dimmed">
                {t.lfg.nobodyTrusts}
              </Text>
            ),
          )}
      </Accordion>
      {group.team && group.members.length > 1 && <Chat key={group.team.id} teamId={group.team.id} />}
    </>
  );
}
