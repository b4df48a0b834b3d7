import { useQuery } from "@apollo/client/react";
import { Button, Card, Chip, Group, Text, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import {
  CollectionCreateDocument,
  LibraryDocument,
  type ReplayFragment,
  TagsAndCollectionsDocument,
} from "../api/generated";
import { useIsOffline } from "../api/connection";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Page, Section } from "../ui/Page";
import { SearchBox } from "../ui/SearchBox";
import { Collector } from "./Collector";
import { isSynced, useDrafts } from "./drafts";
import { HandTiles } from "./HandTiles";
import { OpenDrafts } from "./OpenDrafts";
import { isFinished, replayOf } from "./pad/readDraft";
import { cachedHands } from "./replayCache";

export function LibraryPage(): ReactNode {
  const isOffline = useIsOffline();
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
      <OpenDrafts />
      {isOffline ? <CachedHands /> : <Library />}
    </Page>
  );
}

function CachedHands(): ReactNode {
  const [cached, setCached] = useState<ReplayFragment[]>();
  useEffect(() => void cachedHands().then(setCached), []);
  const isCached = ({ id }: { id: string }) => cached?.some((it) => it.id === id);
  const recorded = useDrafts().filter((draft) => isSynced(draft) && isFinished(draft) && !isCached(draft.hand!));
  const hands = [...recorded.map(replayOf), ...(cached ?? [])].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return (
    <Section title={t.hand.onDevice}>
      {cached && hands.length === 0 ? <Empty>{t.hand.noneOnDevice}</Empty> : <HandTiles hands={hands} />}
    </Section>
  );
}

function Library(): ReactNode {
  const [search, setSearch] = useDebouncedState("", 250);
  const [tags, setTags] = useState<string[]>([]);
  const [ticked, setTicked] = useState<string[]>([]);
  const result = useQuery(LibraryDocument, { variables: { search, tags } });
  const tagsAndCollections = useQuery(TagsAndCollectionsDocument);
  const [create] = useAction(CollectionCreateDocument);
  const viewer = tagsAndCollections.data?.viewer;
  const collections = viewer?.handCollections.nodes ?? [];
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
              <Collector hands={viewer.hands.nodes} {...{ collections, ticked, setTicked }} />
              <LoadMore page={viewer.hands.pageInfo} result={result} />
            </>
          ) : (
            <Empty>{search || tags.length > 0 ? t.hand.noneFound : t.hand.none}</Empty>
          )
        }
      </Loaded>
      {viewer && (
        <Section title={t.hand.collections}>
          <div className="tiles">
            {collections.map(({ id, name, handCount }) => (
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
              <Form
                isInline
                resetsOnSuccess
                submit={t.general.add}
                onSubmit={(fields) => create({ name: fields.text("name") })}
              >
                <TextInput name="name" label={t.hand.newCollection} required withAsterisk={false} />
              </Form>
            </Card>
          </div>
          <LoadMore page={viewer.handCollections.pageInfo} result={tagsAndCollections} />
        </Section>
      )}
    </>
  );
}
