import { useQuery } from "@apollo/client/react";
import { Button, Card, Input, SegmentedControl, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  type DealFragment,
  DealPreviewDocument,
  PokerDealConfirmDocument,
  type PokerDealMethod,
  PokerDealProposeDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { AmountInput } from "../ui/AmountInput";
import { Figures } from "../ui/Figures";
import { selectOptions, type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { DeskButton } from "./announce";
import { type Desk, formatMoney } from "./context";
import type { Finances } from "./MoneyTab";

const messages = t.desk.deal;

export function Deal({ desk, proposal }: { desk: Desk; proposal: Finances["dealProposal"] }): ReactNode {
  const [isFormOpen, setFormOpen] = useState(false);
  if (!proposal && (!desk.viewerCanManage || desk.activeCount < 2)) return null;
  return (
    <Section title={messages.title}>
      {proposal?.deal && (
        <Card bd="1px solid var(--accent)">
          <Stack gap="xs">
            <Text fw={700}>{messages.proposed(messages.method[proposal.deal.method])}</Text>
            <Shares desk={desk} deal={proposal.deal} />
            {desk.viewerCanManage && (
              <DeskButton
                mutation={PokerDealConfirmDocument}
                variables={{ proposalId: proposal.id }}
                confirm={messages.confirmWarning}
              >
                {messages.confirm}
              </DeskButton>
            )}
          </Stack>
        </Card>
      )}
      {isFormOpen && <DealForm desk={desk} onProposed={() => setFormOpen(false)} />}
      {desk.viewerCanManage && !isFormOpen && (
        <Button variant="default" onClick={() => setFormOpen(true)}>
          {messages.work}
        </Button>
      )}
    </Section>
  );
}

function DealForm({ desk, onProposed }: { desk: Desk; onProposed: () => void }): ReactNode {
  const [method, setMethod] = useState<PokerDealMethod>("CHIP_CHOP");
  const [propose] = useAction(PokerDealProposeDocument);
  const isCustom = method === "CUSTOM";
  // The inputs for a custom deal start from an even split.
  const result = useQuery(DealPreviewDocument, { variables: { id: desk.id, method: isCustom ? "EVEN" : method } });

  async function submit({ shares }: DealFragment, fields: Fields): Promise<void> {
    const amounts = shares.map(({ player: { id } }) => ({
      playerId: id,
      amount: fields.amount(id, desk.currencyDecimals) ?? 0,
    }));
    if (await propose({ id: desk.id, method, amounts: isCustom ? amounts : null })) onProposed();
  }
  return (
    <>
      <SegmentedControl
        aria-label={messages.title}
        data={selectOptions(messages.method)}
        value={method}
        onChange={(it) => setMethod(it as PokerDealMethod)}
      />
      <Loaded result={{ ...result, previousData: undefined }} pick={(data) => data.pokerTournament?.dealPreview}>
        {(deal) => (
          <Form submit={messages.propose} onSubmit={(fields) => submit(deal, fields)}>
            <Input.Description>
              {isCustom
                ? messages.left(
                    formatMoney(
                      desk,
                      deal.shares.reduce((sum, it) => sum + it.amount, 0),
                    ),
                  )
                : messages.hint}
            </Input.Description>
            {isCustom ? (
              deal.shares.map(({ player, amount }) => (
                <AmountInput
                  key={player.id}
                  name={player.id}
                  label={player.name}
                  decimals={desk.currencyDecimals}
                  units={amount}
                  required
                />
              ))
            ) : (
              <Shares desk={desk} deal={deal} />
            )}
          </Form>
        )}
      </Loaded>
    </>
  );
}

function Shares({ desk, deal }: { desk: Desk; deal: DealFragment }): ReactNode {
  return <Figures of={deal.shares.map(({ player, amount }) => [player.name, formatMoney(desk, amount)])} />;
}
