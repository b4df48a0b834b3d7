import { Flex, Paper, Text } from "@mantine/core";
import encodeQR from "qr";
import type { ReactNode } from "react";
import type { DirectoryEntryFragment } from "../../api/generated";
import { t } from "../../messages";

/**
 * Members' cards with their QR codes. The codes are drawn in the browser, so that no image is still loading when a
 * sheet is printed.
 */
export function QrCards({
  club,
  directoryEntries,
}: {
  club: string;
  directoryEntries: DirectoryEntryFragment[];
}): ReactNode {
  return (
    <Flex wrap="wrap" gap="xs" justify="center">
      {directoryEntries.map(({ id, name, qrCodeText }) => {
        const rows = encodeQR(qrCodeText, "raw", { border: 4 });
        const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
        return (
          <Paper key={id} w={220} p="xs" bg="white" c="black" ta="center" withBorder style={{ breakInside: "avoid" }}>
            <svg
              role="img"
              aria-label={t.directory.qrCodeOf(name)}
              viewBox={`0 0 ${rows.length} ${rows.length}`}
              shapeRendering="crispEdges"
            >
              <path d={squares.join("")} />
            </svg>
            <Text fw={700}>{name}</Text>
            <Text size="sm">{club}</Text>
          </Paper>
        );
      })}
    </Flex>
  );
}
