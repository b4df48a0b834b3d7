import { useQuery } from "@apollo/client/react";
import { Box, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { BansDocument, PlayerUnbanDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { formatDateTime, joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Person } from "../ui/Person";
import { askToBan } from "./askToBan";

const messages = t.admin.bans;

/** Reads a player's id from the id itself, or from a link to their profile. */
function playerIdIn(text: string): string {
  return /\/players\/([^/?#\s]+)/.exec(text)?.[1] ?? text.trim();
}

export function BansTab(): ReactNode {
  const result = useQuery(BansDocument);
  return (
    <>
      <Form
        submit={messages.find}
        onSubmit={({ text }) => askToBan(playerIdIn(text("player")))}
        isInline
        resetsOnSuccess
      >
        <TextInput name="player" label={messages.player} required withAsterisk={false} />
      </Form>
      <Loaded result={result} pick={(data) => data.bans}>
        {({ nodes, pageInfo }) => (
          <>
            {nodes.length === 0 && <Empty>{messages.none}</Empty>}
            <ul className="rows">
              {nodes.map(({ player, bannedAt, reason }) => (
                <li key={player.id}>
                  <Box flex={1} miw={0}>
                    <Person player={player} />
                    <Text size="sm" c="dimmed">
                      {joinWithDots(formatDateTime(bannedAt), reason)}
                    </Text>
                  </Box>
                  <ActionButton
                    variant="default"
                    flex="none"
                    mutation={PlayerUnbanDocument}
                    variables={{ id: player.id }}
                    confirm={messages.liftWarning(player.name)}
                  >
                    {messages.lift}
                  </ActionButton>
                </li>
              ))}
            </ul>
            <LoadMore page={pageInfo} result={result} />
          </>
        )}
      </Loaded>
    </>
  );
}
