import { useQuery } from "@apollo/client/react";
import {
  Accordion,
  Box,
  Checkbox,
  Input,
  NativeSelect,
  SegmentedControl,
  SimpleGrid,
  Text,
  TextInput,
} from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { complain } from "../api/errors";
import {
  CurrencyDecimalsDocument,
  LastTermsDocument,
  type LastTermsQuery,
  PokerCreateDocument,
  type PokerPointsFormula,
  type PokerPreset,
  type PokerTournamentInput,
  type TournamentVisibility,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { useClub } from "../club/context";
import { t } from "../messages";
import { fromUnits } from "../ui/amount";
import { AmountInput } from "../ui/AmountInput";
import { Empty } from "../ui/Empty";
import { choices, type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";

const words = t.desk.setUp;
const EXTRAS = ["rebuy", "addOn"] as const;

export function SetUpTab(): ReactNode {
  const { id, isStaff } = useClub();
  const result = useQuery(LastTermsDocument, { variables: { id }, fetchPolicy: "no-cache" });
  if (!isStaff) return <Empty>{t.club.forStaff}</Empty>;
  return (
    <Box maw={560}>
      <Section title={t.desk.new}>
        <Loaded result={result} pick={(data) => data}>
          {(data) => <SetUp {...data} />}
        </Loaded>
      </Section>
    </Box>
  );
}

/** The form for a new poker tournament, filled in with the terms of the club's last one. */
function SetUp({ club, pokerStructures, currencies }: LastTermsQuery): ReactNode {
  const [clubId, navigate, last] = [useClub().id, useNavigate(), club?.pokerTournaments.nodes[0]];
  const [create] = useAction(PokerCreateDocument, { isLive: true });
  const [preset, setPreset] = useState<PokerPreset>("STANDARD");
  const [currency, setCurrency] = useState(last?.currency ?? "USD");
  const [name] = useState(() => words.defaultName(new Date().toLocaleDateString(undefined, { dateStyle: "medium" })));
  const decimals = useQuery(CurrencyDecimalsDocument, { variables: { currency } }).data?.currencyDecimals;
  const [terms, first] = [last?.terms, pokerStructures.find((it) => it.preset === preset)?.levels[0]];

  async function submit(fields: Fields): Promise<void> {
    if (decimals === undefined) return complain(words.unknownCurrency);
    const data = await create({ input: { clubId, preset, currency, ...read(fields, decimals) } });
    if (data?.pokerTournamentCreate)
      void navigate(`/poker/${data.pokerTournamentCreate.tournament.id}`, { replace: true });
  }
  const cash = (field: string, label: string, units?: number, otherwise = "") => (
    <AmountInput
      name={field}
      label={label}
      decimals={decimals ?? 2}
      required={otherwise !== ""}
      defaultValue={last && units ? fromUnits(units, last.currencyDecimals) : otherwise}
    />
  );
  const whole = (field: string, label: string, units?: number | null, description?: string) => (
    <AmountInput name={field} label={label} units={units} description={description} />
  );

  return (
    <Form submit={words.create} onSubmit={submit}>
      <TextInput name="name" label={t.tournament.settings.name} defaultValue={name} required withAsterisk={false} />
      <Input.Wrapper label={words.structure} labelElement="div">
        <SegmentedControl
          fullWidth
          aria-label={words.structure}
          data={pokerStructures.map((it) => ({ value: it.preset, label: words.preset[it.preset] }))}
          value={preset}
          onChange={setPreset}
        />
        <Input.Description mt={4}>
          {first && words.levels(first.seconds / 60, first.smallBlind, first.bigBlind)}
        </Input.Description>
      </Input.Wrapper>
      <SimpleGrid cols={3} spacing="xs">
        {cash("cost", words.buyIn, terms?.buyIn.cost, last ? "0" : "20")}
        {cash("rake", words.rake, terms?.buyIn.rake)}
        {cash("bounty", words.bounty, terms?.bounty)}
      </SimpleGrid>
      <Input.Description mt={-6}>{words.costHint}</Input.Description>
      <SimpleGrid cols={2} spacing="xs">
        <NativeSelect
          label={words.currency}
          data={currencies.includes(currency) ? currencies : [currency, ...currencies]}
          value={currency}
          onChange={(event) => setCurrency(event.target.value)}
        />
        {whole("chips", words.chips, terms?.buyIn.chips ?? 10_000)}
      </SimpleGrid>
      <Checkbox name="progressive" label={words.progressive} defaultChecked={terms?.progressive} />
      <Accordion variant="separated" keepMountedMode="display-none">
        <Accordion.Item value="extras">
          <Accordion.Control>{words.extras}</Accordion.Control>
          <Accordion.Panel>
            <Input.Description mb="xs">{words.extrasHint}</Input.Description>
            {EXTRAS.map((extra) => (
              <SimpleGrid key={extra} cols={2} spacing="xs" mb="lg">
                {cash(`${extra}Cost`, words[extra].cost, terms?.[extra]?.cost)}
                {cash(`${extra}Rake`, words[extra].rake, terms?.[extra]?.rake)}
                {whole(`${extra}Chips`, words[extra].chips, terms?.[extra]?.chips ?? 10_000)}
                {whole(`${extra}Limit`, words[extra].limit, terms?.[extra] ? terms[extra].limit : 1)}
              </SimpleGrid>
            ))}
            {whole("maxReentries", words.maxReentries, terms?.reentry?.limit ?? 0)}
            <Box mt="xs">
              {whole("lateLevel", words.lateLevel, terms?.lateRegistration?.level, words.lateLevelHint)}
            </Box>
          </Accordion.Panel>
        </Accordion.Item>
        <Accordion.Item value="more">
          <Accordion.Control>{words.more}</Accordion.Control>
          <Accordion.Panel>
            <SimpleGrid cols={2} spacing="xs" mb="xs">
              {whole("seatsPerTable", words.seatsPerTable, terms?.seatsPerTable ?? 9)}
              {whole("startingTables", words.startingTables, terms?.startingTables ?? 1)}
              {whole("maxPlayers", words.maxPlayers, terms?.maxPlayers)}
              {cash("guarantee", words.guarantee, terms?.guarantee)}
              {cash("payoutUnit", words.payoutUnit, last?.payoutUnit, "1")}
              <NativeSelect
                name="formula"
                label={words.points}
                data={choices(words.formula)}
                defaultValue={terms?.pointsFormula}
              />
            </SimpleGrid>
            <NativeSelect
              name="visibility"
              label={t.tournament.settings.visibility}
              data={choices(t.tournament.visibility)}
              defaultValue={last?.visibility ?? "UNLISTED"}
            />
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
      <Text size="sm" c="dimmed">
        {words.fixed}
      </Text>
    </Form>
  );
}

function read(fields: Fields, decimals: number): Omit<PokerTournamentInput, "clubId"> {
  const cash = (name: string) => fields.amount(name, decimals) ?? 0;
  const [rebuy, addOn] = EXTRAS.map((extra) =>
    fields.text(`${extra}Cost`)
      ? { cost: cash(`${extra}Cost`), rake: cash(`${extra}Rake`), chips: fields.amount(`${extra}Chips`) ?? 0 }
      : null,
  );
  const level = fields.amount("lateLevel");
  return {
    name: fields.text("name"),
    buyIn: { cost: cash("cost"), rake: cash("rake"), chips: fields.amount("chips") ?? 0 },
    bounty: cash("bounty"),
    progressive: fields.has("progressive"),
    rebuy,
    maxRebuys: rebuy && fields.amount("rebuyLimit"),
    addOn,
    maxAddOns: addOn && fields.amount("addOnLimit"),
    maxReentries: fields.amount("maxReentries") ?? 0,
    lateRegistration: level ? { level } : null,
    seatsPerTable: fields.amount("seatsPerTable") ?? undefined,
    startingTables: fields.amount("startingTables") ?? undefined,
    maxPlayers: fields.amount("maxPlayers"),
    guarantee: cash("guarantee"),
    payoutUnit: cash("payoutUnit"),
    pointsFormula: fields.text("formula") as PokerPointsFormula,
    visibility: fields.text("visibility") as TournamentVisibility,
  };
}
