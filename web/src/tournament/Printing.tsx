import { useQuery } from "@apollo/client/react";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { BracketLinksDocument, type MatchCardFragment } from "../api/generated";
import { t } from "../messages";
import { Loaded } from "../ui/Loaded";
import { PrintButton } from "../ui/PrintButton";
import { BracketSheet } from "./BracketSheet";
import { isElimination, type Stage } from "./context";
import { isOpen } from "./MatchCard";
import { RoundsSheet, Sheet, SlipsSheet, TablesSheet } from "./Sheets";
import { Tables } from "./Tables";

/** A button for each thing that can be printed of a stage. */
export function Printing({ stage, matches }: { stage: Stage; matches: MatchCardFragment[] }): ReactNode {
  const links = useQuery(BracketLinksDocument, {
    variables: { id: stage.id },
    skip: !isElimination(stage),
    fetchPolicy: "no-cache",
  });
  const playable = matches.filter(isOpen);
  const button = (label: string, content: ReactNode) => (
    <PrintButton sheet={<Sheet stage={stage}>{content}</Sheet>}>{label}</PrintButton>
  );
  return (
    <>
      {isElimination(stage) ? (
        <Loaded result={links} pick={({ stage }) => (stage && "matches" in stage ? stage.matches : null)}>
          {(links) => button(t.stage.printBracket, <BracketSheet matches={matches} links={links} />)}
        </Loaded>
      ) : (
        <>
          <Tables stage={stage}>{(tables) => button(t.stage.printTables, <TablesSheet groups={tables} />)}</Tables>
          {button(t.stage.printMatches, <RoundsSheet matches={matches} />)}
        </>
      )}
      {playable.length > 0 && (
        <>
          {button(t.stage.printSlips, <SlipsSheet matches={playable} />)}
          <Text size="sm" c="dimmed">
            {t.stage.slipsHint}
          </Text>
        </>
      )}
    </>
  );
}
