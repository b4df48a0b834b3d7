import { useQuery } from "@apollo/client/react";
import { Badge, Card, Group, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { useViewer } from "../account/session";
import { ClubCreateDocument, ClubsDocument, EnteredPokerDocument, PublicPokerDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { PokerTiles } from "../desk/PokerTiles";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";

export function ClubsPage(): ReactNode {
  const [create] = useAction(ClubCreateDocument, { skipsRefetch: true });
  const navigate = useNavigate();
  const mayCreate = useViewer()?.canCreateTournaments ?? true;
  const entered = useQuery(EnteredPokerDocument);
  const open = useQuery(PublicPokerDocument);
  const own = entered.data?.viewer?.pokerTournaments;

  async function submit(fields: Fields): Promise<void> {
    const data = await create({ name: fields.text("name") });
    if (data?.clubCreate) void navigate(`/clubs/${data.clubCreate.club.id}`);
  }
  return (
    <Page title={t.club.all}>
      <Loaded result={useQuery(ClubsDocument)} pick={(data) => data.viewer?.clubs ?? []}>
        {(clubs) =>
          clubs.length === 0 ? (
            <Empty>{t.club.none}</Empty>
          ) : (
            <div className="tiles">
              {clubs.map(({ club, role }) => (
                <Card key={club.id} component={Link} to={club.id} className="pressable">
                  <Group justify="space-between" wrap="nowrap">
                    <Text fw={600} truncate>
                      {club.name}
                    </Text>
                    <Badge flex="none">{t.club.role[role]}</Badge>
                  </Group>
                </Card>
              ))}
            </div>
          )
        }
      </Loaded>
      {mayCreate && (
        <Card maw={560}>
          <Form isInline submit={t.club.create} onSubmit={submit}>
            <TextInput name="name" label={t.club.name} required withAsterisk={false} />
          </Form>
        </Card>
      )}
      {own && own.nodes.length > 0 && (
        <Section title={t.club.entered}>
          <PokerTiles page={own} result={entered} />
        </Section>
      )}
      <Section title={t.club.open}>
        <Loaded result={open} pick={(data) => data.pokerTournaments}>
          {(page) => <PokerTiles page={page} result={open} />}
        </Loaded>
      </Section>
    </Page>
  );
}
