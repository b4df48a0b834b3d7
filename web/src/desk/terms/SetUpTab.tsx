import { useQuery } from "@apollo/client/react";
import { Box, Group, Input, NativeSelect, SegmentedControl, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import {
  type LevelFragment,
  PokerCreateDocument,
  type PokerPreset,
  PokerTemplateDeleteDocument,
  SetUpDocument,
  type SetUpQuery,
  type TournamentVisibility,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { useClub } from "../../club/context";
import { t } from "../../messages";
import { joinSeason, SeasonOffer } from "../../season/SeasonOffer";
import { ActionButton } from "../../ui/ActionButton";
import { Empty } from "../../ui/Empty";
import { type Fields, selectOptions } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { LevelsEditor } from "../levels/LevelsEditor";
import { toLevels, toRows } from "../levels/rows";
import { TermsForm } from "./TermsForm";
import type { Source, TermsInput } from "./values";

const messages = t.desk.setUp;

/** The terms of a club's first tournament. */
const USUAL: Source = {
  currency: "USD",
  currencyDecimals: 2,
  payoutShares: null,
  payoutUnit: 100,
  terms: {
    buyIn: { cost: 2000, rake: 0, chips: 10_000, limit: 1, window: null, isOpen: false },
    rebuy: null,
    addOn: null,
    reentry: null,
    bounty: 0,
    progressive: false,
    lateRegistration: null,
    maxPlayers: null,
    seatsPerTable: 9,
    startingTables: 1,
    guarantee: 0,
    pointsFormula: "LINEAR",
  },
};

export function SetUpTab(): ReactNode {
  const { id, isStaff } = useClub();
  const result = useQuery(SetUpDocument, { variables: { id }, fetchPolicy: "no-cache", nextFetchPolicy: "no-cache" });
  if (!isStaff) return <Empty>{t.club.forStaff}</Empty>;
  return (
    <Box maw={560}>
      <Section title={t.desk.new}>
        <Loaded result={result} pick={(data) => data}>
          {(data) => <ChooseSource {...data} />}
        </Loaded>
      </Section>
    </Box>
  );
}

/** Fills the form in from one of the club's templates, or else from its last tournament. */
function ChooseSource({ club, pokerStructures: structures }: SetUpQuery): ReactNode {
  const [templateId, setTemplateId] = useState("");
  const [name, setName] = useState(() =>
    messages.defaultName(new Date().toLocaleDateString(undefined, { dateStyle: "medium" })),
  );
  const templates = club?.pokerTemplates ?? [];
  const template = templates.find(({ id }) => id === templateId);
  const last = club?.pokerTournaments.nodes.at(0);
  // A deadline that is a time belongs to its own night.
  const source =
    template ??
    (last && (JSON.parse(JSON.stringify(last), (key, value) => (key === "at" ? null : value)) as typeof last));
  const levels = source?.levels ?? structures.find(({ preset }) => preset === "STANDARD")!.levels;
  return (
    <>
      {templates.length > 0 && (
        <Group align="end" gap="xs">
          <NativeSelect
            flex={1}
            label={messages.startFrom}
            data={[
              { value: "", label: last ? messages.last : messages.usual },
              ...templates.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={template?.id ?? ""}
            onChange={(event) => setTemplateId(event.target.value)}
          />
          {template && (
            <ActionButton
              variant="default"
              mutation={PokerTemplateDeleteDocument}
              variables={{ id: template.id }}
              confirm={t.desk.templates.deleteWarning(template.name)}
            >
              {t.general.delete}
            </ActionButton>
          )}
        </Group>
      )}
      <SetUp key={template?.id} source={source ?? USUAL} {...{ levels, structures }}>
        <TextInput
          name="name"
          label={t.tournament.settings.name}
          value={name}
          onChange={(event) => setName(event.target.value)}
          required
          withAsterisk={false}
        />
        <NativeSelect
          name="visibility"
          label={t.tournament.settings.visibility}
          data={selectOptions(t.tournament.visibility)}
          defaultValue={last?.visibility ?? "UNLISTED"}
        />
        {club && <SeasonOffer clubId={club.id} />}
      </SetUp>
    </>
  );
}

interface Props {
  source: Source;
  levels: LevelFragment[];
  structures: SetUpQuery["pokerStructures"];
  children: ReactNode;
}

function SetUp({ source, levels, structures, children }: Props): ReactNode {
  const clubId = useClub().id;
  const navigate = useNavigate();
  const [create] = useAction(PokerCreateDocument, { skipsRefetch: true });
  const [choice, setChoice] = useState<PokerPreset | "OWN">(
    () => structures.find((it) => JSON.stringify(it.levels) === JSON.stringify(levels))?.preset ?? "OWN",
  );
  const [rows, setRows] = useState(() => toRows(levels));
  const first = structures.find(({ preset }) => preset === choice)?.levels[0];

  async function submit({ all }: { all: TermsInput }, fields: Fields): Promise<void> {
    const { text } = fields;
    const structure = choice === "OWN" ? { levels: toLevels(rows) } : { preset: choice };
    const visibility = text("visibility") as TournamentVisibility;
    const data = await create({ input: { clubId, name: text("name"), visibility, ...structure, ...all } });
    const id = data?.pokerTournamentCreate?.tournament.id;
    if (!id) return;
    await joinSeason(fields, id);
    void navigate(`/poker/${id}`, { replace: true });
  }
  return (
    <TermsForm source={source} submit={messages.create} onSubmit={submit} before={children}>
      {(stack) => (
        <>
          <Input.Wrapper label={messages.structure} labelElement="div">
            <SegmentedControl
              fullWidth
              aria-label={messages.structure}
              data={selectOptions(messages.preset)}
              value={choice}
              onChange={(it) => setChoice(it as typeof choice)}
            />
            {first && (
              <Input.Description mt={4}>
                {messages.levels(first.seconds / 60, first.smallBlind, first.bigBlind)}
              </Input.Description>
            )}
          </Input.Wrapper>
          {choice === "OWN" && (
            <LevelsEditor
              rows={rows}
              onChange={setRows}
              stack={stack}
              players={source.terms.maxPlayers ?? source.terms.seatsPerTable}
            />
          )}
        </>
      )}
    </TermsForm>
  );
}
