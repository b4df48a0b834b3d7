import { Button, Stack } from "@mantine/core";
import type { MatchDetailFragment, MatchResultInput, MatchSide } from "../api/generated";
import { t } from "../messages";
import { askInDialog } from "../ui/askInDialog";

/**
 * Completes a level score by asking who won, as on penalties, if the match needs a winner. It returns undefined if the
 * user closes the question.
 */
export async function withWinner(
  match: MatchDetailFragment,
  score: MatchResultInput,
): Promise<MatchResultInput | undefined> {
  if (score.homeScore !== score.awayScore || match.stage.allowsDraws || match.bestOf > 1) return score;
  let winner: MatchSide | undefined;
  await askInDialog(t.match.whoWon, (onDone) => (
    <Stack gap="xs">
      {(["HOME", "AWAY"] as const).map((side) => (
        <Button
          key={side}
          variant="default"
          className="wrapping"
          onClick={() => {
            winner = side;
            onDone();
          }}
        >
          {t.match.won((side === "HOME" ? match.home : match.away)?.name ?? "")}
        </Button>
      ))}
    </Stack>
  ));
  return winner && { ...score, winner };
}
