import { Button, Card, Checkbox, Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { CollectionAddDocument, type HandTileFragment } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { HandSummary, HandTiles } from "./HandTiles";

interface Props {
  hands: HandTileFragment[];
  collections: { id: string; name: string }[];
  /** The ids of the ticked hands, which may not all be among `hands`. */
  ticked: string[];
  setTicked: (ids: string[]) => void;
}

/** Lists the library's hands. With `?into=ID` they can be ticked and added to that collection. */
export function Collector({ hands, collections, ticked, setTicked }: Props): ReactNode {
  const [search, setSearch] = useSearchParams();
  const navigate = useNavigate();
  const into = collections.find(({ id }) => id === search.get("into"))?.id;
  if (!into) {
    return (
      <>
        {collections.length > 0 && (
          <Button variant="default" w="fit-content" onClick={() => setSearch({ into: collections[0].id })}>
            {t.hand.collect}
          </Button>
        )}
        <HandTiles hands={hands} />
      </>
    );
  }
  return (
    <>
      <Card pos="sticky" top={0} style={{ zIndex: 1 }}>
        <Group gap="xs" align="end">
          <NativeSelect
            flex="1 1 12rem"
            label={t.hand.collection}
            data={collections.map(({ id, name }) => ({ value: id, label: name }))}
            value={into}
            onChange={(event) => setSearch({ into: event.target.value }, { replace: true })}
          />
          <Button variant="default" onClick={() => setTicked([...new Set([...ticked, ...hands.map(({ id }) => id)])])}>
            {t.hand.tickAll}
          </Button>
          <ActionButton
            mutation={CollectionAddDocument}
            variables={{ id: into, handIds: ticked }}
            disabled={ticked.length === 0}
            onDone={() => navigate(`/hands/collections/${into}`, { replace: true })}
          >
            {t.hand.addHands(ticked.length)}
          </ActionButton>
          <Button variant="subtle" onClick={() => setSearch({}, { replace: true })}>
            {t.general.notNow}
          </Button>
        </Group>
      </Card>
      <Checkbox.Group value={ticked} onChange={setTicked} aria-label={t.hand.all}>
        <div className="tiles">
          {hands.map((hand) => (
            <Card key={hand.id} component="label" className="pressable">
              <Group wrap="nowrap" gap="sm">
                <Checkbox value={hand.id} />
                <div style={{ flex: 1, minWidth: 0 }}>
                  <HandSummary hand={hand} />
                </div>
              </Group>
            </Card>
          ))}
        </div>
      </Checkbox.Group>
    </>
  );
}
