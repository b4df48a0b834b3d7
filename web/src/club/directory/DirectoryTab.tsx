import { useQuery } from "@apollo/client/react";
import { Badge, Box, Button, Group, Menu, Stack, Text } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import {
  ClaimLinkCreateDocument,
  DirectoryCsvDocument,
  DirectoryDocument,
  DirectoryImportDocument,
  type DirectoryEntryFragment,
} from "../../api/generated";
import { useClub } from "../context";
import { RegularLink } from "../regular/RegularLink";
import { ImportButton } from "../../import/ImportButton";
import { t } from "../../messages";
import { CopyLink } from "../../ui/CopyLink";
import { Empty } from "../../ui/Empty";
import { download } from "../../ui/files";
import { joinWithDots } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { LoadMore } from "../../ui/LoadMore";
import { ActionItem, OptionsMenu } from "../../ui/OptionsMenu";
import { PrintButton } from "../../ui/PrintButton";
import { SearchBox } from "../../ui/SearchBox";
import { openMergeDialog } from "./MergeDialog";
import { openDirectoryEntryForm } from "./DirectoryEntryForm";
import { QrCards } from "./QrCards";

const messages = t.directory;

export function DirectoryTab(): ReactNode {
  return useClub().isStaff ? <Directory /> : <Empty>{t.club.forStaff}</Empty>;
}

function Directory(): ReactNode {
  const { id, name, isAdmin } = useClub();
  const [search, setSearch] = useDebouncedState("", 150);
  const result = useQuery(DirectoryDocument, { variables: { id, search, first: 30 } });
  const csv = useQuery(DirectoryCsvDocument, { variables: { id } }).data?.club?.directoryCsvUrl;
  return (
    <Stack maw={720}>
      <Group gap="xs">
        <Button onClick={() => openDirectoryEntryForm(id)}>{messages.add}</Button>
        {isAdmin && (
          <ImportButton id={id} mutation={DirectoryImportDocument} count={t.importing.playerCount}>
            {t.importing.people}
          </ImportButton>
        )}
        <Button variant="default" onClick={() => csv && download(csv, "directory.csv")}>
          {messages.export}
        </Button>
      </Group>
      <SearchBox label={messages.search} onChange={setSearch} />
      <Loaded result={result} pick={(data) => data.club?.directory}>
        {({ nodes, pageInfo }) =>
          nodes.length === 0 ? (
            <Empty>{search ? messages.noneFound : messages.none}</Empty>
          ) : (
            <>
              <ul className="rows">
                {nodes.map((directoryEntry) => (
                  <Row key={directoryEntry.id} directoryEntry={directoryEntry} />
                ))}
              </ul>
              <LoadMore page={pageInfo} result={result} />
              <PrintButton sheet={<QrCards club={name} directoryEntries={nodes} />}>
                {messages.printCodes(nodes.length)}
              </PrintButton>
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

function Row({ directoryEntry }: { directoryEntry: DirectoryEntryFragment }): ReactNode {
  const club = useClub();
  const card = <QrCards club={club.name} directoryEntries={[directoryEntry]} />;
  const show = (...parts: [ReactNode, ReactNode]) =>
    modals.open({
      title: directoryEntry.name,
      children: (
        <Stack>
          {parts[0]}
          {parts[1]}
        </Stack>
      ),
    });
  return (
    <li>
      <Box flex={1} miw={0}>
        <RegularLink clubId={club.id} player={{ id: directoryEntry.player.id, name: directoryEntry.name }} />
        <Text size="sm" c="dimmed" truncate>
          {joinWithDots(directoryEntry.nickname, directoryEntry.email, directoryEntry.phone)}
        </Text>
      </Box>
      {directoryEntry.isClaimed && <Badge color="gray">{messages.claimed}</Badge>}
      <OptionsMenu of={directoryEntry.name}>
        <Menu.Item onClick={() => openDirectoryEntryForm(club.id, directoryEntry)}>{t.general.edit}</Menu.Item>
        <Menu.Item onClick={() => show(card, <PrintButton sheet={card} />)}>{messages.qrCode}</Menu.Item>
        {!directoryEntry.isClaimed && (
          <ActionItem
            mutation={ClaimLinkCreateDocument}
            variables={{ id: directoryEntry.id }}
            onDone={({ link }) =>
              link &&
              show(
                <CopyLink label={messages.claimLink} url={link.url} />,
                <Text size="sm">{messages.claimLinkHint}</Text>,
              )
            }
          >
            {messages.claimLink}
          </ActionItem>
        )}
        {club.isAdmin && !directoryEntry.isClaimed && (
          <Menu.Item onClick={() => openMergeDialog(club.id, directoryEntry)}>{messages.merge}</Menu.Item>
        )}
      </OptionsMenu>
    </li>
  );
}
