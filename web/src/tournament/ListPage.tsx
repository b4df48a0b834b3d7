import { Button, Group } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../account/session";
import { ChallongeButton } from "../import/ChallongeButton";
import { t } from "../messages";
import { Page, Section } from "../ui/Page";
import { SearchBox } from "../ui/SearchBox";
import { OwnTournaments, PublicTournaments } from "./Lists";

export function ListPage(): ReactNode {
  const [search, setSearch] = useDebouncedState("", 250);
  const mayCreate = useViewer()?.canCreateTournaments ?? true;
  return (
    <Page
      title={t.tournament.all}
      aside={
        mayCreate && (
          <Group gap="xs">
            <Button component={Link} to="/tournaments/new">
              {t.tournament.new}
            </Button>
            <ChallongeButton />
          </Group>
        )
      }
    >
      <OwnTournaments />
      <Section title={t.tournament.public} aside={<SearchBox label={t.general.search} onChange={setSearch} />}>
        <PublicTournaments first={24} search={search} isPaged />
      </Section>
    </Page>
  );
}
