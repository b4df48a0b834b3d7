import { Anchor, Stack, VisuallyHidden } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { CreateAccountBanner } from "../account/Guests";
import { useViewer } from "../account/session";
import { Featured } from "../game/Featured";
import { History } from "../game/History";
import { OngoingBanner } from "../game/OngoingBanner";
import { Start } from "../game/Start";
import { t } from "../messages";
import { PublicTournaments } from "../tournament/Lists";
import { Section } from "../ui/Page";

export function HomePage(): ReactNode {
  const viewer = useViewer();
  useDocumentTitle(t.general.brand);
  return (
    <Stack gap="xl">
      <VisuallyHidden component="h1">{t.general.home}</VisuallyHidden>
      {viewer && <OngoingBanner />}
      <Start />
      <CreateAccountBanner />
      <Featured />
      {viewer && (
        <Section
          title={t.game.recent}
          aside={
            <Anchor component={Link} to="/games">
              {t.game.seeAll}
            </Anchor>
          }
        >
          <History first={3} />
        </Section>
      )}
      <Section
        title={t.tournament.all}
        aside={
          <Anchor component={Link} to="/tournaments">
            {t.tournament.seeAll}
          </Anchor>
        }
      >
        <PublicTournaments first={6} />
      </Section>
    </Stack>
  );
}
