import { ActionIcon, Button, Card, Stack, Text } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { type DealFragment, type MoneyQuery, PokerDealConfirmDocument } from "../../api/generated";
import { t } from "../../messages";
import { Section } from "../../ui/Page";
import { DeskButton } from "../announce";
import { type Desk, formatMoney } from "../context";
import { useTask } from "../task";

const messages = t.desk.deal;

type Props = { desk: Desk; proposal: NonNullable<MoneyQuery["pokerTournament"]>["dealProposal"] };

export function Deal({ desk, proposal }: Props): ReactNode {
  const [, open] = useTask();
  if (!proposal && (!desk.viewerCanManage || desk.activeCount < 2)) return null;
  return (
    <Section title={messages.title}>
      {proposal?.deal && <Proposal key={proposal.id} desk={desk} id={proposal.id} deal={proposal.deal} />}
      {desk.viewerCanManage && (
        <Button variant="default" onClick={() => open({ kind: "deal" })}>
          {proposal ? messages.workAgain : messages.work}
        </Button>
      )}
    </Section>
  );
}

/** A proposed deal with the places that it would give, which staff can change before they confirm it. */
function Proposal({ desk, id, deal }: { desk: Desk; id: string; deal: DealFragment }): ReactNode {
  // The order is kept for as long as the browser's tab is open, so that a look at another page doesn't lose it.
  const [reordered, setReordered] = useSessionStorage<DealFragment["shares"] | null>({
    key: `podium.places.${id}`,
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const shares = reordered ?? deal.shares;
  const endsPlay = deal.playFor === 0;
  const playFor = formatMoney(desk, deal.playFor);
  const winners = shares.filter(({ position }) => position === 1).map(({ player }) => player.name);
  const others = shares.slice(winners.length).map(({ position, player }) => `${t.desk.place(position)} ${player.name}`);
  function moveUp(index: number): void {
    const swapped = shares.with(index, shares[index - 1]).with(index - 1, shares[index]);
    setReordered(swapped.map((share, at) => ({ ...share, position: at + 1 })));
  }
  return (
    <Card bd="1px solid var(--accent)">
      <Stack gap="xs">
        <Text fw={700}>{messages.proposed(messages.method[deal.method])}</Text>
        <ol className="rows">
          {shares.map(({ player, position, amount }, index) => (
            <li key={player.id}>
              {endsPlay && (
                <Text fw={700} miw="2.2rem" className="figures">
                  {t.desk.place(position)}
                </Text>
              )}
              <Text flex={1} truncate>
                {player.name}
              </Text>
              <Text fw={600} className="figures">
                {formatMoney(desk, amount)}
              </Text>
              {endsPlay && desk.viewerCanManage && (
                <ActionIcon
                  variant="default"
                  size="lg"
                  disabled={index === 0}
                  aria-label={messages.moveUp(player.name)}
                  onClick={() => moveUp(index)}
                >
                  <ArrowUp size={16} />
                </ActionIcon>
              )}
            </li>
          ))}
        </ol>
        {!endsPlay && <Text>{messages.winnerAlsoGets(playFor)}</Text>}
        {desk.viewerCanManage && (
          <DeskButton
            mutation={PokerDealConfirmDocument}
            variables={{ proposalId: id, positions: reordered?.map(({ player }) => player.id) }}
            confirm={endsPlay ? messages.endWarning(winners, others) : messages.playOnWarning(playFor)}
          >
            {messages.confirm}
          </DeskButton>
        )}
      </Stack>
    </Card>
  );
}
