import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { MatchCardFragment } from "../api/generated";
import { t } from "../messages";
import { PrintButton } from "../ui/PrintButton";
import { isElimination, type Stage } from "./context";
import { isOpen } from "./MatchCard";
import { BracketSheet, RoundsSheet, Sheet, SlipsSheet, TablesSheet } from "./Sheets";
import { Tables } from "./Tables";

/** A button for each thing that can be printed of a stage. */
export function Printing({ stage, matches }: { stage: Stage; matches: MatchCardFragment[] }): ReactNode {
  const playable = matches.filter(isOpen);
  const button = (label: string, content: ReactNode) => (
    <PrintButton sheet={<Sheet stage={stage}>{content}</Sheet>}>{label}</PrintButton>
  );
  return (
    <>
      {isElimination(stage) ? (
        button(t.stage.printBracket, <BracketSheet matches={matches} />)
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
