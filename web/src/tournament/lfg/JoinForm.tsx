import { useQuery } from "@apollo/client/react";
import { Card, Checkbox, Group, NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { serverNow } from "../../api/clock";
import {
  ClubsAndTrustDocument,
  LfgJoinDocument,
  type LfgVisibilityStepInput,
  type MemberFragment,
  type QueueFragment,
  type SkillTier,
  type VoiceChat,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { useTournament } from "../context";
import { type Bind, selectOptions, type Fields, Form } from "../../ui/Form";
import { formatDateTime } from "../../ui/format";

type VisibilitySteps = NonNullable<QueueFragment["ownGroup"]>["visibility"];

export function JoinForm(): ReactNode {
  const { id } = useTournament();
  const [join] = useAction(LfgJoinDocument);
  function submit(fields: Fields): Promise<unknown> {
    const { note, stayAsSub, ...card } = readMember(fields);
    return join({ id, note, stayAsSub, card, visibility: readVisibility(fields) });
  }
  return (
    <Card>
      <Form values={{ ...memberOf(), ...visibilityOf(null) }} submit={t.lfg.join} onSubmit={submit}>
        {(bind) => (
          <>
            <MemberInputs bind={bind} />
            <VisibilityInputs of={null} bind={bind} />
          </>
        )}
      </Form>
    </Card>
  );
}

export function memberOf(of?: MemberFragment) {
  return { stayAsSub: false, ...of, ...of?.card };
}

export function MemberInputs({ bind }: { bind: Bind<ReturnType<typeof memberOf>> }): ReactNode {
  const optional = (labels: Record<string, string>) => selectOptions({ "": t.lfg.unsaid, ...labels });
  return (
    <>
      <TextInput {...bind("note")} label={t.lfg.note} placeholder={t.lfg.noteExample} />
      <Group grow>
        <NativeSelect {...bind("skillTier")} label={t.lfg.skill} data={optional(t.lfg.skillTier)} />
        <NativeSelect {...bind("voiceChat")} label={t.lfg.voice} data={optional(t.lfg.voiceChat)} />
      </Group>
      <Checkbox {...bind("stayAsSub")} label={t.lfg.stayAsSub} />
    </>
  );
}

export function readMember({ has, text }: Fields) {
  return {
    note: text("note") || null,
    stayAsSub: has("stayAsSub"),
    skillTier: (text("skillTier") || null) as SkillTier | null,
    voiceChat: (text("voiceChat") || null) as VoiceChat | null,
  };
}

/**
 * Returns the visibility form's values. `opening` is when the group becomes visible to everyone. It starts as the
 * stored time, and the user may replace it with a number of minutes from now.
 */
export function visibilityOf(steps: VisibilitySteps) {
  return { clubId: steps?.[0]?.club?.id, opening: steps?.find(({ club }) => !club)?.startsAt };
}

/** The inputs for who can see a group: everyone, or one of the viewer's clubs and optionally everyone later. */
export function VisibilityInputs({
  of,
  bind,
}: {
  of: VisibilitySteps;
  bind: Bind<ReturnType<typeof visibilityOf>>;
}): ReactNode {
  const own = useQuery(ClubsAndTrustDocument).data?.viewer?.clubs ?? [];
  // The stored club may be one that the viewer is not in.
  const clubs = [...own, ...(of ?? [])].flatMap(({ club }) => (club ? [[club.id, club.name]] : []));
  const { opening } = visibilityOf(of);
  const openings = [
    { value: "", label: t.lfg.never },
    ...(opening ? [{ value: opening, label: formatDateTime(opening) }] : []),
    ...[10, 30, 60].map((minutes) => ({ value: String(minutes), label: t.lfg.inMinutes(minutes) })),
  ];
  return (
    <>
      <NativeSelect
        {...bind("clubId")}
        label={t.lfg.visibleTo}
        description={clubs.length === 0 && t.lfg.noClubs}
        data={selectOptions({ "": t.lfg.everyone, ...Object.fromEntries(clubs) })}
      />
      {bind("clubId").value && <NativeSelect {...bind("opening")} label={t.lfg.thenEveryone} data={openings} />}
    </>
  );
}

export function readVisibility({ number, text }: Fields): LfgVisibilityStepInput[] {
  const clubId = text("clubId");
  const minutes = number("opening");
  if (!clubId) return [];
  const startsAt = minutes ? new Date(serverNow() + minutes * 60_000).toISOString() : text("opening");
  return startsAt ? [{ clubId }, { startsAt }] : [{ clubId }];
}
