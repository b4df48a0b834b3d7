import { useQuery } from "@apollo/client/react";
import { Button, Card, Chip, Group, Text, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { CollectionCreateDocument, LibraryDocument, type ReplayFragment, ShelvesDocument } from "../api/generated";
import { useIsOffline } from "../api/socket";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { Banner } from "../ui/Banner";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { More } from "../ui/LoadMore";
import { Page, Section } from "../ui/Page";
import { SearchBox } from "../ui/SearchBox";
import { type Draft, isStored, isWaiting, useDrafts } from "./drafts";
import { HandTiles } from "./HandTiles";
import { follow } from "./pad/handState";
import { unfold } from "./pad/table";
import { seenHands } from "./replayCache";

export function LibraryPage(): ReactNode {
  const isOffline = useIsOffline();
  // An unfinished draft that is fully stored is listed only while offline. Online, its hand is in the library.
  const isOpen = (draft: Draft) => isOffline && isStored(draft) && follow(...unfold(draft)).next.kind !== "end";
  const waiting = useDrafts().filter((draft) => isWaiting(draft) || isOpen(draft));
  return (
    <Page title={t.hand.all}>
      <Group grow gap="xs" maw={560}>
        <Button component={Link} to="new" size="md">
          {t.hand.new}
        </Button>
        <Button component={Link} to="import" size="md" px="xs" variant="default">
          {t.hand.paste}
        </Button>
      </Group>
      {waiting.map(({ id, lines, refusal }) => (
        <Banner
          key={id}
          title={refusal ? t.hand.refused : lines.length > 0 ? t.hand.waiting(lines.length) : t.hand.unfinished}
          action={
            <Button component={Link} to={`new/${id}`} variant="default">
              {t.common.continue}
            </Button>
          }
        >
          <Text inherit lineClamp={1}>
            {lines.map(({ text }) => text).join(", ")}
          </Text>
        </Banner>
      ))}
      {isOffline ? <OnDevice /> : <Library />}
    </Page>
  );
}

function OnDevice(): ReactNode {
  const [hands, setHands] = useState<ReplayFragment[]>();
  useEffect(() => void seenHands().then(setHands), []);
  return (
    <Section title={t.hand.onDevice}>
      {hands?.length === 0 ? <Empty>{t.hand.noneOnDevice}</Empty> : <HandTiles hands={hands ?? []} />}
    </Section>
  );
}

function Library(): ReactNode {
  const [[search, setSearch], [tags, setTags]] = [useDebouncedState("", 250), useState<string[]>([])];
  const [result, shelves] = [useQuery(LibraryDocument, { variables: { search, tags } }), useQuery(ShelvesDocument)];
  const [create] = useAction(CollectionCreateDocument);
  const viewer = shelves.data?.viewer;
  return (
    <>
      {viewer && <SearchBox label={t.hand.search} onChange={setSearch} maw={560} />}
      {viewer && viewer.handTags.length > 0 && (
        <Chip.Group multiple value={tags} onChange={setTags}>
          <Group gap={6} role="group" aria-label={t.hand.tags}>
            {viewer.handTags.map(({ name }) => (
              <Chip key={name} value={name}>
                {name}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
      )}
      <Loaded result={result} pick={(data) => data}>
        {({ viewer }) =>
          viewer?.hands.nodes.length ? (
            <>
              <HandTiles hands={viewer.hands.nodes} />
              <More page={viewer.hands.pageInfo} result={result} />
            </>
          ) : (
            <Empty>{search || tags.length > 0 ? t.hand.noneFound : t.hand.none}</Empty>
          )
        }
      </Loaded>
      {viewer && (
        <Section title={t.hand.collections}>
          <div className="tiles">
            {viewer.handCollections.nodes.map(({ id, name, handCount }) => (
              <Card key={id} component={Link} to={`collections/${id}`} className="pressable">
                <Text fw={600} truncate>
                  {name}
                </Text>
                <Text size="sm" c="dimmed">
                  {t.hand.count(handCount)}
                </Text>
              </Card>
            ))}
            <Card>
              <Form isInline clears submit={t.common.add} onSubmit={(fields) => create({ name: fields.text("name") })}>
                <TextInput name="name" label={t.hand.newCollection} required withAsterisk={false} />
              </Form>
            </Card>
          </div>
          <More page={viewer.handCollections.pageInfo} result={shelves} />
        </Section>
      )}
    </>
  );
}
