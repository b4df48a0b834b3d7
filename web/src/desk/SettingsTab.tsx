import { Input, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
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
import { shareable } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { Empty } from "../ui/Empty";
import { choices, type Fields, Form, saySaved } from "../ui/Form";
import { localTime } from "../ui/format";
import { TimeZoneSelect } from "../ui/TimeZoneSelect";
import { DeskButton } from "./announce";
import { isAtWork, useDesk } from "./context";

export function SettingsTab(): ReactNode {
  const [desk, [update]] = [useDesk(), useAction(PokerUpdateDocument)];
  const [{ id, club }, words, labels] = [desk, t.desk.settings, t.tournament.settings];
  if (!desk.viewerCanManage) return <Empty>{t.club.forStaff}</Empty>;

  function submit({ changed, text, time }: Fields): Promise<unknown> {
    const visibility = text("visibility") as TournamentVisibility;
    const input = {
      name: text("name"),
      description: text("description") || null,
      startsAt: time("startsAt"),
      timeZone: text("timeZone"),
      visibility,
    };
    return update({ id, input: changed(input) }).then(saySaved);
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
      <CopyLink label={words.clubTv} url={shareable(`/tv/${club.slug}`)} />
      <Input.Description mt={-8}>{words.clubTvHint}</Input.Description>
      <ActionButton
        variant="default"
        mutation={ClubSetCurrentDocument}
        variables={{ id: club.id, tournamentId: id }}
        onDone={saySaved}
      >
        {words.putOnTv}
      </ActionButton>
      <Form values={{ ...desk, startsAt: localTime(desk.startsAt) }} submit={t.common.save} onSubmit={submit}>
        {(bind) => (
          <>
            <TextInput {...bind("name")} label={labels.name} required withAsterisk={false} />
            <Textarea {...bind("description")} label={labels.description} />
            <TextInput
              {...bind("startsAt")}
              type="datetime-local"
              label={labels.startsAt}
              description={t.common.deviceTime}
            />
            <TimeZoneSelect {...bind("timeZone")} />
            <NativeSelect {...bind("visibility")} label={labels.visibility} data={choices(t.tournament.visibility)} />
          </>
        )}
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
