import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { type MatchCardFragment, type StandingFragment, TablesDocument } from "../api/generated";
import { Loaded } from "../ui/Loaded";
import type { Stage } from "./context";

export interface Table {
  number: number;
  name: string;
  standings: StandingFragment[];
}

/** Loads a stage's tables. A stage without groups has one, which is named after the stage. */
export function Tables({ stage, children }: { stage: Stage; children: (tables: Table[]) => ReactNode }): ReactNode {
  return (
    <Loaded
      result={useQuery(TablesDocument, { variables: { id: stage.id } })}
      pick={({ stage: found }): Table[] | null => {
        if (!found || !("groups" in found)) return null;
        return found.groups.length > 0 ? found.groups : [{ number: 1, name: stage.name, standings: found.standings }];
      }}
    >
      {children}
    </Loaded>
  );
}

export function teamsOf(tables: Table[]): StandingFragment["team"][] {
  return tables.flatMap(({ standings }) => standings.map(({ team }) => team));
}

/** The props of a form that changes the tables of the stage `id`. */
export interface TableFormProps {
  id: string;
  matches: MatchCardFragment[];
  tables: Table[];
  onDone: () => void;
}
