import type { TypedDocumentNode } from "@apollo/client";
import type { ImportRowFragment, TeamsImportMutation, TeamsImportMutationVariables } from "../api/generated";

export type Report = NonNullable<TeamsImportMutation["report"]> & { nearMatches?: ImportRowFragment[] };

/** Where a file's rows go: a club's directory, or a tournament. */
export interface Target {
  id: string;
  mutation: TypedDocumentNode<{ report: Report | null }, TeamsImportMutationVariables>;
  /** Formats a number of rows, such as "3 teams". */
  count: (rows: number) => string;
}
