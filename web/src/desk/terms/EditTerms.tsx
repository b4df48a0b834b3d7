import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ApiError } from "../../api/errors";
import { PokerUpdateDocument, type PokerUpdateMutationVariables } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { askToConfirm } from "../../ui/askToConfirm";
import { Figures } from "../../ui/Figures";
import { announce } from "../announce";
import type { Desk } from "../context";
import { formatBalance } from "../money/Pay";
import { useTask } from "../task";
import { TermsForm } from "./TermsForm";
import type { TermsInput } from "./values";

const messages = t.desk.terms;

export function EditTerms({ desk }: { desk: Desk }): ReactNode {
  const [, open] = useTask();
  const [update] = useAction(PokerUpdateDocument, { recover: offerCorrection });

  /** Shows what each player would owe or get back if the sales at the old price were corrected. */
  function offerCorrection(
    { actionIds, balances }: ApiError,
    variables: PokerUpdateMutationVariables,
  ): Promise<PokerUpdateMutationVariables | null> | undefined {
    if (!actionIds || !balances) return undefined;
    const names = new Map(desk.rankings.map(({ player }) => [player.id, player.name]));
    const money = { ...desk, currency: variables.input.currency ?? desk.currency };
    const question = (
      <>
        <Text mb="xs">{messages.correctWarning(actionIds.length, balances.length > 0)}</Text>
        <Figures of={balances.map(({ playerId, owed }) => [names.get(playerId) ?? "", formatBalance(money, owed)])} />
      </>
    );
    const asking = askToConfirm(question, messages.correct(actionIds.length));
    return asking.then((isWanted) => (isWanted ? { ...variables, correctSales: true } : null));
  }
  async function submit({ changed }: { changed: Partial<TermsInput> }): Promise<void> {
    const data = Object.keys(changed).length > 0 ? await update({ id: desk.id, input: changed }) : { done: null };
    if (!data) return;
    open(null);
    announce(data);
  }
  return <TermsForm source={desk} submit={t.general.save} onSubmit={submit} />;
}
