import { Accordion, Checkbox, Chip, Group, Input, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { askForName } from "../../account/askForName";
import { complain } from "../../api/errors";
import type { HandInput, PokerPosition } from "../../api/generated";
import { useIsOffline } from "../../api/socket";
import { getToken } from "../../api/token";
import { t } from "../../messages";
import { toUnits } from "../../ui/amount";
import { AmountInput } from "../../ui/AmountInput";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { randomKey } from "../../ui/randomKey";
import { addDraft, editDraft, TABLE_KEY, useDrafts } from "../drafts";
import { positionsFor } from "./table";

const SIGNS = [..."$€£¥₹₩₽₺"];
const COUNTS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];
const words = t.pad.table;

/** The form's inputs by name, as they were typed. */
type Typed = Record<string, string | undefined>;

const FIRST: Typed = { sign: "$", smallBlind: "1", bigBlind: "2", players: "6", hero: "BTN" };

function inputOf(typed: Typed, positions: PokerPosition[], hero: PokerPosition): HandInput {
  const names = ["smallBlind", "bigBlind", "ante", "straddle", "stack", ...positions.map((it) => `stack ${it}`)];
  const decimals = names.some((name) => /[.,]\d/.test(typed[name] ?? "")) ? 2 : 0;
  const amount = (name: string) => toUnits((typed[name] ?? "").replace(/[.,]$/, ""), decimals) ?? undefined;
  return {
    decimals,
    currencySign: typed.sign || undefined,
    smallBlind: amount("smallBlind") ?? 0,
    bigBlind: amount("bigBlind") ?? 0,
    [typed.isBigBlindAnte ? "bigBlindAnte" : "ante"]: amount("ante") || undefined,
    hero,
    players: positions.map((position) => ({
      position,
      name: typed[`name ${position}`]?.trim() || undefined,
      stack: amount(`stack ${position}`) ?? amount("stack"),
      straddle: (position === "UTG" && amount("straddle")) || undefined,
    })),
  };
}

/**
 * Returns what is wrong with a table, if anything. The server checks the table too, but without a network that may
 * happen only after the hand is over.
 */
function faultOf({ smallBlind, bigBlind, players }: HandInput): string | undefined {
  if (bigBlind === 0 || smallBlind > bigBlind) return words.badBlinds;
  if (players.some(({ stack }) => stack === 0)) return words.badStack;
  if (players.some(({ straddle }) => straddle && straddle <= bigBlind)) return words.badStraddle;
  const names = players.flatMap(({ name }) => name?.toLowerCase() ?? []);
  if (new Set(names).size < names.length) return words.sameNames;
}

/**
 * The form that sets up a table for a new hand, filled in from the last table. With `?draft=ID` it corrects that
 * draft's table.
 */
export function TablePage(): ReactNode {
  const [last, remember] = useLocalStorage({
    key: TABLE_KEY,
    defaultValue: FIRST,
    getInitialValueInEffect: false,
  });
  const [navigate, [search], isOffline] = [useNavigate(), useSearchParams(), useIsOffline()];
  const mended = useDrafts().find(({ id, form }) => form && id === search.get("draft"));
  const [typed, setTyped] = useState(mended?.form ?? last);
  const positions = positionsFor(Number(typed.players));
  const hero = positions.find((it) => it === typed.hero) ?? "BTN";

  const hasMore = Object.entries(typed).some(([name, value]) => value && /^(ante|straddle|stack |name )/.test(name));

  const set = (name: string, value: string) => setTyped({ ...typed, [name]: value });
  const field = (name: string) => ({
    value: typed[name] ?? "",
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => set(name, event.target.value),
  });
  async function submit(): Promise<void> {
    const table = inputOf(typed, positions, hero);
    const fault = faultOf(table);
    if (fault) return complain(fault);
    if (!getToken() && !isOffline && navigator.onLine && !(await askForName())) return;
    remember({ ...typed, straddle: "" });
    const made = { table, tableKey: randomKey(), form: typed };
    if (mended) editDraft(mended.id, () => ({ ...made, refusal: undefined }));
    void navigate(`/hands/new/${mended?.id ?? addDraft({ ...made, isUndealt: true })}`);
  }
  return (
    <Page title={t.hand.new} isNarrow>
      <Form submit={words.deal} onSubmit={submit}>
        <SimpleGrid cols={3} spacing="xs">
          <NativeSelect label={words.sign} data={[...SIGNS, { value: "", label: words.chips }]} {...field("sign")} />
          <AmountInput label={words.smallBlind} decimals={2} {...field("smallBlind")} />
          <AmountInput label={words.bigBlind} decimals={2} required {...field("bigBlind")} />
        </SimpleGrid>
        <SimpleGrid cols={2} spacing="xs">
          <NativeSelect label={words.players} data={COUNTS} disabled={mended !== undefined} {...field("players")} />
          <AmountInput label={words.stack} placeholder={words.stackHint} decimals={2} {...field("stack")} />
        </SimpleGrid>
        <Input.Wrapper label={words.hero} labelElement="div">
          <Chip.Group value={hero} onChange={(position) => set("hero", position as string)}>
            <Group gap={6} role="radiogroup" aria-label={words.hero}>
              {positions.map((position) => (
                <Chip key={position} name="hero" value={position} size="lg">
                  {t.pad.position[position]}
                </Chip>
              ))}
            </Group>
          </Chip.Group>
        </Input.Wrapper>
        <Accordion variant="separated" keepMountedMode="display-none" defaultValue={hasMore ? "more" : null}>
          <Accordion.Item value="more">
            <Accordion.Control>{words.more}</Accordion.Control>
            <Accordion.Panel>
              <SimpleGrid cols={2} spacing="xs">
                <AmountInput label={words.ante} decimals={2} {...field("ante")} />
                <AmountInput
                  label={words.straddle}
                  decimals={2}
                  disabled={!positions.includes("UTG")}
                  {...field("straddle")}
                />
              </SimpleGrid>
              <Checkbox
                my="sm"
                label={words.isBigBlindAnte}
                checked={Boolean(typed.isBigBlindAnte)}
                onChange={(event) => set("isBigBlindAnte", event.target.checked ? "yes" : "")}
              />
              {positions.map((position) => (
                <SimpleGrid key={position} cols={2} spacing="xs" mt="xs">
                  <TextInput
                    label={words.nameOf(t.pad.position[position])}
                    maxLength={100}
                    autoComplete="off"
                    {...field(`name ${position}`)}
                  />
                  <AmountInput
                    label={words.stackOf(t.pad.position[position])}
                    decimals={2}
                    {...field(`stack ${position}`)}
                  />
                </SimpleGrid>
              ))}
            </Accordion.Panel>
          </Accordion.Item>
        </Accordion>
      </Form>
    </Page>
  );
}
