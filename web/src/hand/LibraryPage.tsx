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
import { Banner } from "../ui/Banner";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Page, Section } from "../ui/Page";
import { SearchBox } from "../ui/SearchBox";
import { type Draft, isSynced, hasUnsentChanges, useDrafts } from "./drafts";
import { HandTiles } from "./HandTiles";
import { computeHandState } from "./pad/handState";
import { tableAndMoves } from "./pad/table";
import { cachedHands } from "./replayCache";

export function LibraryPage(): ReactNode {
  const isOffline = useIsOffline();
  // An unfinished draft that is fully stored is listed only while offline. Online, its hand is in the library.
  const isOpen = (draft: Draft) =>
    isOffline && isSynced(draft) && computeHandState(...tableAndMoves(draft)).next.kind !== "end";
  const waiting = useDrafts().filter((draft) => hasUnsentChanges(draft) || isOpen(draft));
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
              {t.general.continue}
            </Button>
          }
        >
          <Text inherit lineClamp={1}>
            {lines.map(({ text }) => text).join(", ")}
          </Text>
        </Banner>
      ))}
      {isOffline ? <CachedHands /> : <Library />}
    </Page>
  );
}

function CachedHands(): ReactNode {
  const [hands, setHands] = useState<ReplayFragment[]>();
  useEffect(() => void cachedHands().then(setHands), []);
  return (
    <Section title={t.hand.onDevice}>
      {hands?.length === 0 ? <Empty>{t.hand.noneOnDevice}</Empty> : <HandTiles hands={hands ?? []} />}
    </Section>
  );
}

function Library(): ReactNode {
  const [search, setSearch] = useDebouncedState("", 250);
  const [tags, setTags] = useState<string[]>([]);
  const result = useQuery(LibraryDocument, { variables: { search, tags } });
  const tagsAndCollections = useQuery(TagsAndCollectionsDocument);
  const [create] = useAction(CollectionCreateDocument);
  const viewer = tagsAndCollections.data?.viewer;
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
