import type { ComponentProps, ReactNode } from "react";
import type { PokerPageFragment } from "../api/generated";
import { t } from "../messages";
import { TournamentTile } from "../tournament/Lists";
import { Empty } from "../ui/Empty";
import { joinWithDots, formatDateTime } from "../ui/format";
import { LoadMore } from "../ui/LoadMore";
import { formatMoney } from "./context";

interface Props {
  page: PokerPageFragment;
  result: ComponentProps<typeof LoadMore>["result"];
}

export function PokerTiles({ page, result }: Props): ReactNode {
  if (page.nodes.length === 0) return <Empty>{t.desk.none}</Empty>;
  return (
    <>
      <div className="tiles">
        {page.nodes.map((it) => {
          const time = it.startedAt ?? it.startsAt;
          const summary = joinWithDots(
            t.desk.entrants(it.entrantCount),
            formatMoney(it, it.prizePool),
            time && formatDateTime(time),
          );
          return <TournamentTile key={it.id} of={it} to={`/poker/${it.id}`} summary={summary} />;
        })}
      </div>
      <LoadMore page={page.pageInfo} result={result} />
    </>
  );
}
