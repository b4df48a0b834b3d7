import { Table } from "@mantine/core";
import type { ReactNode } from "react";
import type { DirectoryEntryFragment } from "../../api/generated";
import { t } from "../../messages";

const messages = t.directory;
const FIELDS = ["name", "nickname", "email", "phone", "notes"] as const;

/** Shows two directory entries side by side, before they are merged. */
export function Comparison({
  kept,
  duplicate,
}: {
  kept: DirectoryEntryFragment;
  duplicate: DirectoryEntryFragment;
}): ReactNode {
  return (
    <Table layout="fixed" horizontalSpacing={4} style={{ overflowWrap: "anywhere", whiteSpace: "pre-line" }}>
      <Table.Thead>
        <Table.Tr>
          <Table.Td w="5rem" />
          <Table.Th scope="col">{messages.kept}</Table.Th>
          <Table.Th scope="col">{messages.duplicate}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {FIELDS.filter((field) => kept[field] ?? duplicate[field]).map((field) => (
          <Table.Tr key={field} style={{ verticalAlign: "top" }}>
            <Table.Th scope="row" c="dimmed" fw={400}>
              {messages.fields[field]}
            </Table.Th>
            <Table.Td>{kept[field]}</Table.Td>
            <Table.Td>{duplicate[field]}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
