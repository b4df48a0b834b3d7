import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { SeasonDeleteDocument, SeasonUpdateDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { showSavedToast } from "../ui/Form";
import { Section } from "../ui/Page";
import { Adjustments } from "./Adjustments";
import { useSeason } from "./context";
import { SeasonForm } from "./SeasonForm";

export function SeasonManageTab(): ReactNode {
  const season = useSeason();
  const { id, name, club } = season;
  const [update] = useAction(SeasonUpdateDocument);
  const navigate = useNavigate();
  if (!season.isStaff) return <Empty>{t.club.forStaff}</Empty>;
  return (
    <Stack maw={560} gap="xl">
      <Section title={t.season.settings}>
        <SeasonForm
          of={season}
          submit={t.general.save}
          onSubmit={({ changed }) => update({ id, input: changed }).then(showSavedToast)}
        />
      </Section>
      <Section title={t.season.adjustments.all}>
        <Adjustments />
      </Section>
      <ActionButton
        variant="default"
        mutation={SeasonDeleteDocument}
        variables={{ id }}
        options={{ skipsRefetch: true }}
        confirm={t.season.deleteWarning(name)}
        onDone={() => navigate(`/clubs/${club.id}/seasons`, { replace: true })}
      >
        {t.season.delete}
      </ActionButton>
    </Stack>
  );
}
