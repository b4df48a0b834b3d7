import { Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { RatingsPageFragment } from "../../api/generated";
import { t } from "../../messages";
import { numberCell } from "../../ui/numberCell";
import { RegularLink } from "./RegularLink";

const messages = t.rating;

/** The ratings of a club or of one of its seasons. */
export function RatingsTable({ clubId, rows }: { clubId: string; rows: RatingsPageFragment["nodes"] }): ReactNode {
  return (
    <>
      <Text size="sm" c="dimmed">
        {messages.hint}
      </Text>
      <Table aria-label={messages.all} horizontalSpacing={6}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th {...numberCell}>{t.club.league.rank}</Table.Th>
            <Table.Th>{t.club.league.player}</Table.Th>
            <Table.Th {...numberCell}>{messages.matches}</Table.Th>
            <Table.Th {...numberCell}>{messages.one}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ rank, player, rating }, index) => (
            <Table.Tr key={index}>
              <Table.Td {...numberCell}>{rank}</Table.Td>
              <Table.Th scope="row">
                <RegularLink clubId={clubId} player={player} />
              </Table.Th>
              <Table.Td {...numberCell}>{rating.matchCount}</Table.Td>
              <Table.Td {...numberCell}>
                <b>{rating.value}</b>{" "}
                <Text span size="xs" c="dimmed" display="inline-block" miw="2.4rem">
                  {messages.uncertainty(rating.uncertainty)}
                </Text>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  );
}
