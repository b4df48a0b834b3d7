import { useQuery } from "@apollo/client/react";
import { ActionIcon, Box, Group, Text, UnstyledButton } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { QrCode, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { client } from "../../api/client";
import { complain, problemOf } from "../../api/errors";
import { DirectoryDocument, type ListingFragment, ScannedDocument } from "../../api/generated";
import { t } from "../../messages";
import { dotted } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { SearchBox } from "../../ui/SearchBox";
import { Scanner } from "./Scanner";

const SHOWN = 6;
const CODE = "podium://";

interface Props {
  clubId: string;
  /** The id of a directory entry to leave out of the results. */
  without?: string;
  /** Renders extra content beside a result. */
  note?: (listing: ListingFragment) => ReactNode;
  onPick: (listing: ListingFragment) => void;
  /** Renders content under the results. It is called only when the results are up to date with a typed name. */
  after?: (name: string) => ReactNode;
}

/** Finds someone in a club's directory, by a few letters or by their QR code. */
export function Finder({ clubId: id, without, note, onPick, after }: Props): ReactNode {
  const [text, setText] = useState("");
  const [isScanning, setScanning] = useState(false);
  const [search] = useDebouncedValue(text.trim(), 100);
  const result = useQuery(DirectoryDocument, { variables: { id, search, first: SHOWN } });
  const isCurrent = search === text.trim() && result.data !== undefined;

  async function look(code: string): Promise<void> {
    setScanning(false);
    setText("");
    try {
      const { data } = await client.query({
        query: ScannedDocument,
        variables: { id, text: code },
        fetchPolicy: "no-cache",
      });
      if (data?.club?.scannedEntry) onPick(data.club.scannedEntry);
      else complain(t.directory.unknownCode);
    } catch (error) {
      complain(problemOf(error).message);
    }
  }
  /** A handheld scanner types the code, and then Enter. */
  function enter(): void {
    const [only, ...others] = result.data?.club?.directory?.nodes.filter((it) => it.id !== without) ?? [];
    if (text.startsWith(CODE)) void look(text);
    else if (isCurrent && only && others.length === 0) onPick(only);
  }

  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <SearchBox
          flex={1}
          size="md"
          label={t.directory.search}
          value={text}
          onChange={setText}
          onKeyDown={(event) => event.key === "Enter" && enter()}
          data-autofocus
        />
        <ActionIcon
          variant="default"
          size="input-md"
          aria-label={isScanning ? t.directory.stopScanning : t.directory.scan}
          onClick={() => setScanning(!isScanning)}
        >
          {isScanning ? <X /> : <QrCode />}
        </ActionIcon>
      </Group>
      {isScanning ? (
        <Scanner onScan={look} />
      ) : (
        <Loaded result={result} pick={(data) => data.club?.directory?.nodes.filter((it) => it.id !== without)}>
          {(listings) => (
            <ul className="rows">
              {listings.map((listing) => (
                <li key={listing.id}>
                  <UnstyledButton flex={1} miw={0} mih={40} onClick={() => onPick(listing)}>
                    <Group wrap="nowrap" gap="xs">
                      <Box flex={1} miw={0}>
                        <Text fw={600}>{listing.name}</Text>
                        <Text size="sm" c="dimmed" truncate>
                          {dotted(listing.nickname, listing.email ?? listing.phone)}
                        </Text>
                      </Box>
                      {note?.(listing)}
                    </Group>
                  </UnstyledButton>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      )}
      {isCurrent && search && !search.startsWith(CODE) && after?.(search)}
    </>
  );
}
