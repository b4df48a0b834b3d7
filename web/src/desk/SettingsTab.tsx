import { Input, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import {
  ClubSetCurrentDocument,
  PokerCancelDocument,
  PokerCloseRegistrationDocument,
  PokerUpdateDocument,
  type TournamentVisibility,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { absolute } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { Empty } from "../ui/Empty";
import { choices, type Fields, Form } from "../ui/Form";
import { localTime } from "../ui/format";
import { DeskButton } from "./announce";
import { isAtWork, useDesk } from "./context";

const saved = () => notifications.show({ message: t.common.saved });

export function SettingsTab(): ReactNode {
  const [desk, [update]] = [useDesk(), useAction(PokerUpdateDocument)];
  const [{ id, club }, words, labels] = [desk, t.desk.settings, t.tournament.settings];
  if (!desk.viewerCanManage) return <Empty>{t.club.forStaff}</Empty>;

  async function submit({ text, time }: Fields): Promise<void> {
    const visibility = text("visibility") as TournamentVisibility;
    const input = {
      name: text("name"),
      description: text("description") || null,
      startsAt: time("startsAt"),
      visibility,
    };
    if (await update({ id, input })) saved();
  }
  return (
    <Stack maw={560}>
      {isAtWork(desk) && (desk.isRegistrationOpen || desk.terms.reentry?.isOpen) && (
        <DeskButton
          variant="default"
          mutation={PokerCloseRegistrationDocument}
          variables={{ id }}
          confirm={words.closeWarning}
        >
          {words.close}
        </DeskButton>
      )}
      <CopyLink label={words.clubTv} url={absolute(`/tv/${club.slug}`)} />
      <Input.Description mt={-8}>{words.clubTvHint}</Input.Description>
      <ActionButton
        variant="default"
        mutation={ClubSetCurrentDocument}
        variables={{ id: club.id, tournamentId: id }}
        onDone={saved}
      >
        {words.putOnTv}
      </ActionButton>
      <Form submit={t.common.save} onSubmit={submit}>
        <TextInput name="name" label={labels.name} defaultValue={desk.name} required withAsterisk={false} />
        <Textarea name="description" label={labels.description} defaultValue={desk.description ?? ""} />
        <TextInput
          name="startsAt"
          type="datetime-local"
          label={labels.startsAt}
          defaultValue={localTime(desk.startsAt)}
        />
        <NativeSelect
          name="visibility"
          label={labels.visibility}
          data={choices(t.tournament.visibility)}
          defaultValue={desk.visibility}
        />
      </Form>
      {isAtWork(desk) && (
        <DeskButton
          variant="default"
          mt="lg"
          mutation={PokerCancelDocument}
          variables={{ id }}
          confirm={words.cancelWarning}
        >
          {words.cancel}
        </DeskButton>
      )}
    </Stack>
  );
}
