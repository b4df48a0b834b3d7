import { useQuery } from "@apollo/client/react";
import { Anchor, Box, Text } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "react-router";
import {
  DeskActionDocument,
  HandAttachDocument,
  HandDetachDocument,
  type HandTileFragment,
  LibraryDocument,
} from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { formatDateTime, joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { SearchBox } from "../ui/SearchBox";

const messages = t.desk.hands;

/** Lists the hands that are attached to a bust, and those of the viewer's own that could be. */
export function BustHands({ actionId }: { actionId: string }): ReactNode {
  const [search, setSearch] = useDebouncedState("", 250);
  const bust = useQuery(DeskActionDocument, { variables: { id: actionId } });
  const library = useQuery(LibraryDocument, { variables: { search: search || null } });
  return (
    <Loaded result={bust} pick={({ node }) => (node && "hands" in node ? node : null)}>
      {({ summary, hands: attached }) => (
        <>
          <Text fw={600}>{summary}</Text>
          <Text size="sm" c="dimmed">
            {messages.hint}
          </Text>
          <ul className="rows">
            {attached.map((hand) => (
              <Row key={hand.id} hand={hand}>
                <ActionButton
                  variant="default"
                  flex="none"
                  mutation={HandDetachDocument}
                  variables={{ handId: hand.id }}
                >
                  {messages.detach}
                </ActionButton>
              </Row>
            ))}
          </ul>
          <SearchBox label={messages.search} onChange={setSearch} />
          <Loaded result={library} pick={(data) => data.viewer?.hands}>
            {({ nodes, pageInfo }) => (
              <>
                {nodes.length === 0 && <Empty>{messages.none}</Empty>}
                <ul className="rows">
                  {nodes
                    .filter((hand) => !attached.some(({ id }) => id === hand.id))
                    .map((hand) => (
                      <Row key={hand.id} hand={hand}>
                        <ActionButton
                          flex="none"
                          mutation={HandAttachDocument}
                          variables={{ handId: hand.id, actionId }}
                        >
                          {messages.attach}
                        </ActionButton>
                      </Row>
                    ))}
                </ul>
                <LoadMore page={pageInfo} result={library} />
              </>
            )}
          </Loaded>
          <Anchor component={Link} to="/hands">
            {messages.add}
          </Anchor>
        </>
      )}
    </Loaded>
  );
}

function Row({ hand, children }: { hand: HandTileFragment; children: ReactNode }): ReactNode {
  return (
    <li>
      <Box flex={1} miw={0}>
        <Text fw={600} truncate>
          {hand.title ?? joinWithDots(hand.stakes, hand.hero?.positionLabel)}
        </Text>
        <Text size="xs" c="dimmed">
          {formatDateTime(hand.createdAt)}
        </Text>
      </Box>
      {children}
    </li>
  );
}
