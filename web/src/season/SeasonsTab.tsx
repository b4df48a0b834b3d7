import { useQuery } from "@apollo/client/react";
import { Badge, Button, Card, Group, Modal, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { ClubSeasonsDocument, SeasonCreateDocument, type SeasonInput } from "../api/generated";
import { useAction } from "../api/useAction";
import { useClub } from "../club/context";
import { t } from "../messages";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { PagesAfter } from "../ui/Pages";
import { SeasonForm } from "./SeasonForm";

/** A club's seasons, with the staff's ways to bring in the club's earlier results. */
export function SeasonsTab(): ReactNode {
  const { id, isStaff, isAdmin } = useClub();
  return (
    <>
      {isStaff && <NewSeason clubId={id} />}
      <Loaded result={useQuery(ClubSeasonsDocument, { variables: { id } })} pick={(data) => data.club}>
        {({ seasons, currentSeason }) => (
          <PagesAfter
            known={seasons}
            query={ClubSeasonsDocument}
            variables={{ id }}
            pick={(data) => data.club?.seasons}
            empty={t.season.none}
          >
            {(all) => (
              <div className="tiles">
                {all.map((season) => (
                  <Card key={season.id} component={Link} to={`/seasons/${season.id}`} className="pressable">
                    <Group justify="space-between" wrap="nowrap" mih={26}>
                      <Text fw={600}>{season.name}</Text>
                      {season.id === currentSeason?.id && <Badge flex="none">{t.season.isCurrent}</Badge>}
                      {season.isOver && (
                        <Badge color="gray" flex="none">
                          {t.season.isOver}
                        </Badge>
                      )}
                    </Group>
                  </Card>
                ))}
              </div>
            )}
          </PagesAfter>
        )}
      </Loaded>
      {isStaff && (
        <Section title={t.season.past}>
          <Group gap="xs">
            <Button component={Link} to="../import" variant="default">
              {t.importing.events.title}
            </Button>
            {isAdmin && (
              <Button component={Link} to="../names" variant="default">
                {t.names.link.title}
              </Button>
            )}
          </Group>
        </Section>
      )}
    </>
  );
}

function NewSeason({ clubId }: { clubId: string }): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  const [create] = useAction(SeasonCreateDocument, { skipsRefetch: true });
  const navigate = useNavigate();
  async function submit({ all }: { all: SeasonInput }): Promise<void> {
    const made = (await create({ id: clubId, input: all }))?.seasonCreate;
    if (made) void navigate(`/seasons/${made.season.id}/tournaments`);
  }
  return (
    <>
      <Button size="md" maw={400} onClick={open}>
        {t.season.new}
      </Button>
      <Modal opened={isOpen} onClose={close} title={t.season.new} closeOnClickOutside={false}>
        <SeasonForm submit={t.season.create} onSubmit={submit} />
      </Modal>
    </>
  );
}
