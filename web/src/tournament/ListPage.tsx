import { Button, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../account/session";
import { t } from "../messages";
import { Page, Section } from "../ui/Page";
import { OwnTournaments, PublicTournaments } from "./Lists";

export function ListPage(): ReactNode {
  const [search, setSearch] = useDebouncedState("", 250);
  const mayCreate = useViewer()?.canCreateTournaments ?? true;
  const searchBox = (
    <TextInput
      type="search"
      aria-label={t.tournament.search}
      placeholder={t.tournament.search}
      onChange={(event) => setSearch(event.target.value)}
    />
  );
  return (
    <Page
      title={t.tournament.all}
      aside={
        mayCreate && (
          <Button component={Link} to="/tournaments/new">
            {t.tournament.new}
          </Button>
        )
      }
    >
      <OwnTournaments />
      <Section title={t.tournament.public} aside={searchBox}>
        <PublicTournaments first={24} search={search} isPaged />
      </Section>
    </Page>
  );
}
