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
  type ListingFragment,
} from "../../api/generated";
import { useClub } from "../context";
import { ImportButton } from "../../import/ImportButton";
import { t } from "../../messages";
import { CopyLink } from "../../ui/CopyLink";
import { Empty } from "../../ui/Empty";
import { download } from "../../ui/files";
import { dotted } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { More } from "../../ui/LoadMore";
import { ActionItem, Options } from "../../ui/OptionsMenu";
import { PrintButton } from "../../ui/PrintButton";
import { SearchBox } from "../../ui/SearchBox";
import { openMerge } from "./MergeDialog";
import { openListing } from "./DirectoryEntryForm";
import { QrCards } from "./QrCards";

const words = t.directory;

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
        <Button onClick={() => openListing(id)}>{words.add}</Button>
        {isAdmin && (
          <ImportButton id={id} mutation={DirectoryImportDocument} count={t.importing.playerCount}>
            {t.importing.people}
          </ImportButton>
        )}
        <Button variant="default" onClick={() => csv && download(csv, "directory.csv")}>
          {words.export}
        </Button>
      </Group>
      <SearchBox label={words.search} onChange={setSearch} />
      <Loaded result={result} pick={(data) => data.club?.directory}>
        {({ nodes, pageInfo }) =>
          nodes.length === 0 ? (
            <Empty>{search ? words.noneFound : words.none}</Empty>
          ) : (
            <>
              <ul className="rows">
                {nodes.map((listing) => (
                  <Row key={listing.id} listing={listing} />
                ))}
              </ul>
              <More page={pageInfo} result={result} />
              <PrintButton sheet={<QrCards club={name} listings={nodes} />}>
                {words.printCodes(nodes.length)}
              </PrintButton>
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

function Row({ listing }: { listing: ListingFragment }): ReactNode {
  const club = useClub();
  const card = <QrCards club={club.name} listings={[listing]} />;
  const show = (...parts: [ReactNode, ReactNode]) =>
    modals.open({
      title: listing.name,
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
        <Text fw={600}>{listing.name}</Text>
        <Text size="sm" c="dimmed" truncate>
          {dotted(listing.nickname, listing.email, listing.phone)}
        </Text>
      </Box>
      {listing.isClaimed && <Badge color="gray">{words.claimed}</Badge>}
      <Options of={listing.name}>
        <Menu.Item onClick={() => openListing(club.id, listing)}>{t.common.edit}</Menu.Item>
        <Menu.Item onClick={() => show(card, <PrintButton sheet={card} />)}>{words.qrCode}</Menu.Item>
        {!listing.isClaimed && (
          <ActionItem
            mutation={ClaimLinkCreateDocument}
            variables={{ id: listing.id }}
            onDone={({ link }) =>
              link &&
              show(<CopyLink label={words.claimLink} url={link.url} />, <Text size="sm">{words.claimLinkHint}</Text>)
            }
          >
            {words.claimLink}
          </ActionItem>
        )}
        {club.isAdmin && !listing.isClaimed && (
          <Menu.Item onClick={() => openMerge(club.id, listing)}>{words.merge}</Menu.Item>
        )}
      </Options>
    </li>
  );
}
