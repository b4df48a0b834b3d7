import { useQuery } from "@apollo/client/react";
import { Card, Checkbox, Group, NativeSelect, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { serverNow } from "../api/clock";
import {
  AcquaintancesDocument,
  type LfgCardInput,
  LfgJoinDocument,
  type LfgVisibilityStepInput,
  type MemberFragment,
  type SkillTier,
  type VoiceChat,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { useTournament } from "../tournament/context";
import { choices, type Fields, Form } from "../ui/Form";

export function JoinForm(): ReactNode {
  const [{ id }, [join]] = [useTournament(), useAction(LfgJoinDocument)];
  return (
    <Card>
      <Form
        submit={t.lfg.join}
        onSubmit={(fields) => join({ id, ...readMember(fields), visibility: readVisibility(fields) })}
      >
        <MemberInputs />
        <VisibilityInputs />
      </Form>
    </Card>
  );
}

export function MemberInputs({ of }: { of?: MemberFragment }): ReactNode {
  const optional = (labels: Record<string, string>) => choices({ "": t.lfg.unsaid, ...labels });
  return (
    <>
      <TextInput name="note" label={t.lfg.note} placeholder={t.lfg.noteExample} defaultValue={of?.note ?? ""} />
      <Group grow>
        <NativeSelect
          name="skillTier"
          label={t.lfg.skill}
          data={optional(t.lfg.skillTier)}
          defaultValue={of?.card.skillTier ?? ""}
        />
        <NativeSelect
          name="voiceChat"
          label={t.lfg.voice}
          data={optional(t.lfg.voiceChat)}
          defaultValue={of?.card.voiceChat ?? ""}
        />
      </Group>
      <Checkbox name="stayAsSub" label={t.lfg.stayAsSub} defaultChecked={of?.stayAsSub} />
    </>
  );
}

export function readMember(fields: Fields): { note: string | null; stayAsSub: boolean; card: LfgCardInput } {
  const card = {
    skillTier: (fields.text("skillTier") || null) as SkillTier | null,
    voiceChat: (fields.text("voiceChat") || null) as VoiceChat | null,
  };
  return { note: fields.text("note") || null, stayAsSub: fields.has("stayAsSub"), card };
}

/** Everyone, or one of the viewer's clubs and perhaps everyone later. */
export function VisibilityInputs({ clubId = "" }: { clubId?: string }): ReactNode {
  const clubs = useQuery(AcquaintancesDocument).data?.viewer?.clubs ?? [];
  const [chosen, choose] = useState(clubId);
  const audiences = [
    { value: "", label: t.lfg.everyone },
    ...clubs.map(({ club }) => ({ value: club.id, label: club.name })),
  ];
  const waits = [
    { value: "", label: t.lfg.never },
    ...[10, 30, 60].map((minutes) => ({ value: String(minutes), label: t.lfg.inMinutes(minutes) })),
  ];
  return (
    <>
      <NativeSelect
        name="club"
        label={t.lfg.visibleTo}
        description={clubs.length === 0 && t.lfg.noClubs}
        data={audiences}
        value={chosen}
        onChange={(event) => choose(event.target.value)}
      />
      {chosen && <NativeSelect name="wait" label={t.lfg.thenEveryone} data={waits} />}
    </>
  );
}

export function readVisibility(fields: Fields): LfgVisibilityStepInput[] {
  const [clubId, minutes] = [fields.text("club"), fields.number("wait")];
  if (!clubId) return [];
  return minutes ? [{ clubId }, { startsAt: new Date(serverNow() + minutes * 60_000).toISOString() }] : [{ clubId }];
}
