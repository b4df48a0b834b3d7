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
import { showError } from "../api/errors";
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
import { selectOptions, type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";

const messages = t.desk.setUp;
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
  const clubId = useClub().id;
  const navigate = useNavigate();
  const last = club?.pokerTournaments.nodes[0];
  const [create] = useAction(PokerCreateDocument, { skipsRefetch: true });
  const [preset, setPreset] = useState<PokerPreset>("STANDARD");
  const [currency, setCurrency] = useState(last?.currency ?? "USD");
  const [name] = useState(() =>
    messages.defaultName(new Date().toLocaleDateString(undefined, { dateStyle: "medium" })),
  );
  const decimals = useQuery(CurrencyDecimalsDocument, { variables: { currency } }).data?.currencyDecimals;
  const terms = last?.terms;
  const first = pokerStructures.find((it) => it.preset === preset)?.levels[0];

  async function submit(fields: Fields): Promise<void> {
    if (decimals === undefined) return showError(messages.unknownCurrency);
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
  const integerInput = (field: string, label: string, units?: number | null, description?: string) => (
    <AmountInput name={field} label={label} units={units} description={description} />
  );

  return (
    <Form submit={messages.create} onSubmit={submit}>
      <TextInput name="name" label={t.tournament.settings.name} defaultValue={name} required withAsterisk={false} />
      <Input.Wrapper label={messages.structure} labelElement="div">
        <SegmentedControl
          fullWidth
          aria-label={messages.structure}
          data={pokerStructures.map((it) => ({ value: it.preset, label: messages.preset[it.preset] }))}
          value={preset}
          onChange={setPreset}
        />
        <Input.Description mt={4}>
          {first && messages.levels(first.seconds / 60, first.smallBlind, first.bigBlind)}
        </Input.Description>
      </Input.Wrapper>
      <SimpleGrid cols={3} spacing="xs">
        {cash("cost", messages.buyIn, terms?.buyIn.cost, last ? "0" : "20")}
        {cash("rake", messages.rake, terms?.buyIn.rake)}
        {cash("bounty", messages.bounty, terms?.bounty)}
      </SimpleGrid>
      <Input.Description mt={-6}>{messages.costHint}</Input.Description>
      <SimpleGrid cols={2} spacing="xs">
        <NativeSelect
          label={messages.currency}
          data={currencies.includes(currency) ? currencies : [currency, ...currencies]}
          value={currency}
          onChange={(event) => setCurrency(event.target.value)}
        />
        {integerInput("chips", messages.chips, terms?.buyIn.chips ?? 10_000)}
      </SimpleGrid>
      <Checkbox name="progressive" label={messages.progressive} defaultChecked={terms?.progressive} />
      <Accordion variant="separated" keepMountedMode="display-none">
        <Accordion.Item value="extras">
          <Accordion.Control>{messages.extras}</Accordion.Control>
          <Accordion.Panel>
            <Input.Description mb="xs">{messages.extrasHint}</Input.Description>
            {EXTRAS.map((extra) => (
              <SimpleGrid key={extra} cols={2} spacing="xs" mb="lg">
                {cash(`${extra}Cost`, messages[extra].cost, terms?.[extra]?.cost)}
                {cash(`${extra}Rake`, messages[extra].rake, terms?.[extra]?.rake)}
                {integerInput(`${extra}Chips`, messages[extra].chips, terms?.[extra]?.chips ?? 10_000)}
                {integerInput(`${extra}Limit`, messages[extra].limit, terms?.[extra] ? terms[extra].limit : 1)}
              </SimpleGrid>
            ))}
            {integerInput("maxReentries", messages.maxReentries, terms?.reentry?.limit ?? 0)}
            <Box mt="xs">
              {integerInput("lateLevel", messages.lateLevel, terms?.lateRegistration?.level, messages.lateLevelHint)}
            </Box>
          </Accordion.Panel>
        </Accordion.Item>
        <Accordion.Item value="more">
          <Accordion.Control>{messages.more}</Accordion.Control>
          <Accordion.Panel>
            <SimpleGrid cols={2} spacing="xs" mb="xs">
              {integerInput("seatsPerTable", messages.seatsPerTable, terms?.seatsPerTable ?? 9)}
              {integerInput("startingTables", messages.startingTables, terms?.startingTables ?? 1)}
              {integerInput("maxPlayers", messages.maxPlayers, terms?.maxPlayers)}
              {cash("guarantee", messages.guarantee, terms?.guarantee)}
              {cash("payoutUnit", messages.payoutUnit, last?.payoutUnit, "1")}
              <NativeSelect
                name="formula"
                label={messages.points}
                data={selectOptions(messages.formula)}
                defaultValue={terms?.pointsFormula}
              />
            </SimpleGrid>
            <NativeSelect
              name="visibility"
              label={t.tournament.settings.visibility}
              data={selectOptions(t.tournament.visibility)}
              defaultValue={last?.visibility ?? "UNLISTED"}
            />
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
      <Text size="sm" c="dimmed">
        {messages.fixed}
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
