import { Button, Input, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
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
import { shareableUrl } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { Empty } from "../ui/Empty";
import { selectOptions, type Fields, Form, showSavedToast } from "../ui/Form";
import { toDateTimeInput } from "../ui/format";
import { TimeZoneSelect } from "../ui/TimeZoneSelect";
import { Integrations } from "../webhook/Integrations";
import { DeskButton } from "./announce";
import { canRunDesk, useDesk } from "./context";
import { DeleteButton } from "./DeleteButton";
import { useTask } from "./task";
import { SaveTemplate } from "./terms/SaveTemplate";

export function SettingsTab(): ReactNode {
  const desk = useDesk();
  const [, open] = useTask();
  const [update] = useAction(PokerUpdateDocument);
  const { id, club } = desk;
  const messages = t.desk.settings;
  const labels = t.tournament.settings;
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
    return update({ id, input: changed(input) }).then(showSavedToast);
  }
  return (
    <Stack maw={560}>
      {desk.status !== "CANCELLED" && (
        <Button variant="default" onClick={() => open({ kind: "terms" })}>
          {t.desk.terms.change}
        </Button>
      )}
      {canRunDesk(desk) && (desk.isRegistrationOpen || desk.terms.reentry?.isOpen) && (
        <DeskButton
          variant="default"
          mutation={PokerCloseRegistrationDocument}
          variables={{ id }}
          confirm={messages.closeWarning}
        >
          {messages.close}
        </DeskButton>
      )}
      <CopyLink label={messages.clubTv} url={shareableUrl(`/tv/${club.slug}`)} />
      <Input.Description mt={-8}>{messages.clubTvHint}</Input.Description>
      <ActionButton
        variant="default"
        mutation={ClubSetCurrentDocument}
        variables={{ id: club.id, tournamentId: id }}
        onDone={showSavedToast}
      >
        {messages.putOnTv}
      </ActionButton>
      <Form values={{ ...desk, startsAt: toDateTimeInput(desk.startsAt) }} submit={t.general.save} onSubmit={submit}>
        {(bind) => (
          <>
            <TextInput {...bind("name")} label={labels.name} required withAsterisk={false} />
            <Textarea {...bind("description")} label={labels.description} />
            <TextInput
              {...bind("startsAt")}
              type="datetime-local"
              label={labels.startsAt}
              description={t.general.deviceTime}
            />
            <TimeZoneSelect {...bind("timeZone")} />
            <NativeSelect
              {...bind("visibility")}
              label={labels.visibility}
              data={selectOptions(t.tournament.visibility)}
            />
          </>
        )}
      </Form>
      <SaveTemplate desk={desk} />
      <Integrations id={id} />
      {canRunDesk(desk) && (
        <DeskButton
          variant="default"
          mt="lg"
          mutation={PokerCancelDocument}
          variables={{ id }}
          confirm={messages.cancelWarning}
        >
          {messages.cancel}
        </DeskButton>
      )}
      <DeleteButton desk={desk} />
    </Stack>
  );
}
