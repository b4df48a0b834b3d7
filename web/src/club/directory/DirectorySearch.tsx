import { useQuery } from "@apollo/client/react";
import { ActionIcon, Box, Group, Text, UnstyledButton } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { QrCode, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { client } from "../../api/client";
import { showError, toApiError } from "../../api/errors";
import { DirectoryDocument, type DirectoryEntryFragment, ScannedDirectoryEntryDocument } from "../../api/generated";
import { t } from "../../messages";
import { joinWithDots } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { SearchBox } from "../../ui/SearchBox";
import { DOUBLE_TAP_MS } from "../../ui/Step";
import { Scanner } from "./Scanner";

const RESULTS_SHOWN = 6;
const QR_CODE_PREFIX = "podium://";

interface Props {
  clubId: string;
  /** The id of a directory entry to leave out of the results. */
  excludeId?: string;
  /** Renders extra content beside a result. */
  renderBadge?: (directoryEntry: DirectoryEntryFragment) => ReactNode;
  onPick: (directoryEntry: DirectoryEntryFragment) => void;
  /** Whether the search is emptied after each pick, ready for the next. */
  clearsOnPick?: boolean;
  /** Renders content under the results. It is called only when the results are up to date with a typed name. */
  renderFooter?: (name: string, clear: () => void) => ReactNode;
}

/** Finds someone in a club's directory, by a few letters or by their QR code. */
export function DirectorySearch(props: Props): ReactNode {
  const { clubId: id, excludeId, renderBadge, clearsOnPick, renderFooter } = props;
  const [text, setText] = useState("");
  const [isScanning, setScanning] = useState(false);
  /** Emptying the search moves the rows, so the second half of a double tap would pick someone else. */
  const [isSettling, setSettling] = useState(false);
  const [search] = useDebouncedValue(text.trim(), 100);
  const result = useQuery(DirectoryDocument, { variables: { id, search, first: RESULTS_SHOWN } });
  const isCurrent = search === text.trim() && result.data !== undefined;

  function onPick(directoryEntry: DirectoryEntryFragment): void {
    if (isSettling) return;
    if (clearsOnPick) {
      setText("");
      setSettling(true);
      setTimeout(() => setSettling(false), DOUBLE_TAP_MS);
    }
    props.onPick(directoryEntry);
  }
  async function lookUpCode(code: string): Promise<void> {
    setScanning(false);
    setText("");
    try {
      const { data } = await client.query({
        query: ScannedDirectoryEntryDocument,
        variables: { id, text: code },
        fetchPolicy: "no-cache",
      });
      if (data?.club?.scannedEntry) onPick(data.club.scannedEntry);
      else showError(t.directory.unknownCode);
    } catch (error) {
      showError(toApiError(error).message);
    }
  }
  /** A handheld scanner types the code, and then Enter. */
  function onEnter(): void {
    const [only, ...others] = result.data?.club?.directory?.nodes.filter((it) => it.id !== excludeId) ?? [];
    if (text.startsWith(QR_CODE_PREFIX)) void lookUpCode(text);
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
          onKeyDown={(event) => event.key === "Enter" && onEnter()}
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
        <Scanner onScan={lookUpCode} />
      ) : (
        <Loaded result={result} pick={(data) => data.club?.directory?.nodes.filter((it) => it.id !== excludeId)}>
          {(directoryEntries) => (
            <ul className="rows">
              {directoryEntries.map((directoryEntry) => (
                <li key={directoryEntry.id}>
                  <UnstyledButton flex={1} miw={0} mih={40} onClick={() => onPick(directoryEntry)}>
                    <Group wrap="nowrap" gap="xs">
                      <Box flex={1} miw={0}>
                        <Text fw={600}>{directoryEntry.name}</Text>
                        <Text size="sm" c="dimmed" truncate>
                          {joinWithDots(directoryEntry.nickname, directoryEntry.email ?? directoryEntry.phone)}
                        </Text>
                      </Box>
                      {renderBadge?.(directoryEntry)}
                    </Group>
                  </UnstyledButton>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      )}
      {isCurrent && search && !search.startsWith(QR_CODE_PREFIX) && renderFooter?.(search, () => setText(""))}
    </>
  );
}
