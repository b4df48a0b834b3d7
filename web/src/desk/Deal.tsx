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
import { choices, type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { DeskButton } from "./announce";
import { type Desk, money } from "./context";
import type { Books } from "./MoneyTab";

const words = t.desk.deal;

export function Deal({ desk, proposal }: { desk: Desk; proposal: Books["dealProposal"] }): ReactNode {
  const [isWorking, setWorking] = useState(false);
  if (!proposal && (!desk.viewerCanManage || desk.activeCount < 2)) return null;
  return (
    <Section title={words.title}>
      {proposal?.deal && (
        <Card bd="1px solid var(--accent)">
          <Stack gap="xs">
            <Text fw={700}>{words.proposed(words.method[proposal.deal.method])}</Text>
            <Shares desk={desk} deal={proposal.deal} />
            {desk.viewerCanManage && (
              <DeskButton
                mutation={PokerDealConfirmDocument}
                variables={{ proposalId: proposal.id }}
                confirm={words.confirmWarning}
              >
                {words.confirm}
              </DeskButton>
            )}
          </Stack>
        </Card>
      )}
      {isWorking && <Working desk={desk} onProposed={() => setWorking(false)} />}
      {desk.viewerCanManage && !isWorking && (
        <Button variant="default" onClick={() => setWorking(true)}>
          {words.work}
        </Button>
      )}
    </Section>
  );
}

function Working({ desk, onProposed }: { desk: Desk; onProposed: () => void }): ReactNode {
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
        aria-label={words.title}
        data={choices(words.method)}
        value={method}
        onChange={(it) => setMethod(it as PokerDealMethod)}
      />
      <Loaded result={{ ...result, previousData: undefined }} pick={(data) => data.pokerTournament?.dealPreview}>
        {(deal) => (
          <Form submit={words.propose} onSubmit={(fields) => submit(deal, fields)}>
            <Input.Description>
              {isCustom
                ? words.left(
                    money(
                      desk,
                      deal.shares.reduce((sum, it) => sum + it.amount, 0),
                    ),
                  )
                : words.hint}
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
  return <Figures of={deal.shares.map(({ player, amount }) => [player.name, money(desk, amount)])} />;
}
