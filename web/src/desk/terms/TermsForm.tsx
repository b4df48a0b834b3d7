import { useQuery } from "@apollo/client/react";
import { Accordion, Checkbox, Fieldset, Input, NativeSelect, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { showError } from "../../api/errors";
import { CurrenciesDocument, CurrencyDecimalsDocument } from "../../api/generated";
import { t } from "../../messages";
import { accordionItem } from "../../ui/accordionItem";
import { AmountInput } from "../../ui/AmountInput";
import { type Bind, type Fields, Form, selectOptions } from "../../ui/Form";
import { changedTerms, EXTRAS, readTerms, type Source, type TermsInput, toValues, type Values } from "./values";

const messages = t.desk.terms;

interface Props {
  source: Source;
  submit: string;
  onSubmit: (terms: { all: TermsInput; changed: Partial<TermsInput> }, fields: Fields) => Promise<unknown>;
  /** Further inputs, which go before the terms and after them. The latter are given the starting chips as typed. */
  before?: ReactNode;
  children?: (startingChips: number) => ReactNode;
}

/** The form for a poker tournament's prices, limits, sales windows, tables and payouts. */
export function TermsForm({ source, submit, onSubmit, before, children }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const currency = chosen ?? source.currency;
  const isNewCurrency = currency !== source.currency;
  const currencies = useQuery(CurrenciesDocument, { fetchPolicy: "cache-first" }).data?.currencies ?? [];
  const asked = useQuery(CurrencyDecimalsDocument, { variables: { currency }, skip: !isNewCurrency });
  const decimals = isNewCurrency ? asked.data?.currencyDecimals : source.currencyDecimals;
  const values = toValues(source);

  async function send(fields: Fields): Promise<unknown> {
    if (decimals === undefined) return showError(messages.unknownCurrency);
    const all = { ...readTerms(fields, decimals), currency };
    if (all.payoutShares === undefined) return showError(t.desk.money.notWhole);
    // The same figures are other amounts in another currency, so they are all sent with it.
    return onSubmit({ all, changed: isNewCurrency ? all : changedTerms(all, values, fields) }, fields);
  }
  function inputs(bind: Bind<Values>): ReactNode {
    const cash = (name: string, label: string, isRequired?: boolean) => (
      <AmountInput {...bind(name)} label={label} decimals={decimals ?? 2} required={isRequired} />
    );
    const whole = (name: string, label: string, isRequired?: boolean) => (
      <AmountInput {...bind(name)} label={label} required={isRequired} />
    );
    // A deadline is a level or a time, so whichever is filled in switches the other off.
    const untilLevel = (name: string) => (
      <AmountInput {...bind(`${name}.level`)} label={messages.untilLevel} disabled={bind(`${name}.at`).value !== ""} />
    );
    const untilTime = (name: string) => (
      <TextInput
        {...bind(`${name}.at`)}
        type="datetime-local"
        label={messages.orUntil}
        mt="xs"
        disabled={bind(`${name}.level`).value !== ""}
      />
    );
    const extras = EXTRAS.map((extra) => (
      <Fieldset key={extra} legend={messages[extra].title} p="xs" variant="filled">
        <Input.Description mb="xs">{messages[extra].hint}</Input.Description>
        <SimpleGrid cols={2} spacing="xs">
          {cash(`${extra}.cost`, messages[extra].cost)}
          {cash(`${extra}.rake`, messages[extra].rake)}
          {whole(`${extra}.chips`, messages[extra].chips)}
          {whole(`${extra}Limit`, messages[extra].limit)}
          {whole(`${extra}Window.from`, messages.fromLevel)}
          {untilLevel(`${extra}Window`)}
        </SimpleGrid>
        {untilTime(`${extra}Window`)}
      </Fieldset>
    ));
    return (
      <>
        {before}
        <SimpleGrid cols={3} spacing="xs">
          {cash("buyIn.cost", messages.buyIn, true)}
          {cash("buyIn.rake", messages.rake)}
          {cash("bounty", messages.bounty)}
        </SimpleGrid>
        <Input.Description mt={-6}>{messages.costHint}</Input.Description>
        <SimpleGrid cols={2} spacing="xs">
          <NativeSelect
            label={messages.currency}
            data={currencies.includes(currency) ? currencies : [currency, ...currencies]}
            value={currency}
            onChange={(event) => setChosen(event.target.value)}
          />
          {whole("buyIn.chips", messages.chips, true)}
        </SimpleGrid>
        <Checkbox {...bind("progressive")} label={messages.progressive} />
        <Accordion variant="separated" keepMountedMode="display-none">
          {accordionItem(
            messages.extras,
            <Stack gap="sm">
              <Fieldset legend={messages.late} p="xs" variant="filled">
                <Input.Description mb="xs">{messages.lateHint}</Input.Description>
                {untilLevel("lateRegistration")}
                {untilTime("lateRegistration")}
              </Fieldset>
              {extras}
            </Stack>,
          )}
          {accordionItem(
            messages.more,
            <Stack gap="xs">
              <SimpleGrid cols={2} spacing="xs">
                {whole("seatsPerTable", messages.seatsPerTable, true)}
                {whole("startingTables", messages.startingTables, true)}
                {whole("maxPlayers", messages.maxPlayers)}
                {cash("guarantee", messages.guarantee)}
                {cash("payoutUnit", messages.payoutUnit, true)}
                <NativeSelect
                  {...bind("pointsFormula")}
                  label={messages.points}
                  data={selectOptions(messages.formula)}
                />
              </SimpleGrid>
              <TextInput {...bind("payoutShares")} label={t.desk.money.shares} description={t.desk.money.sharesHint} />
            </Stack>,
          )}
        </Accordion>
        {children?.(Number(bind("buyIn.chips").value) || 0)}
      </>
    );
  }
  return (
    <Form values={values} submit={submit} onSubmit={send}>
      {inputs}
    </Form>
  );
}
