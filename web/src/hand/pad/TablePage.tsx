import { Accordion, Checkbox, Chip, Group, Input, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { NavigationType, useNavigate, useNavigationType, useSearchParams } from "react-router";
import { askForName } from "../../account/askForName";
import { showError } from "../../api/errors";
import type { HandInput, PokerPosition } from "../../api/generated";
import { useIsOffline } from "../../api/connection";
import { getToken } from "../../api/token";
import { t } from "../../messages";
import { toUnits } from "../../ui/amount";
import { AmountInput } from "../../ui/AmountInput";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { randomKey } from "../../ui/randomKey";
import { addDraft, editDraft, LAST_TABLE_KEY, useDrafts } from "../drafts";
import { discardIfUnplayed } from "../sync";
import { positionsFor } from "./table";

const CURRENCY_SIGNS = [..."$€£¥₹₩₽₺"];
const PLAYER_COUNTS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];
const messages = t.pad.table;

/** The form's inputs by name, as they were typed. */
type FormValues = Record<string, string | undefined>;

const DEFAULT_VALUES: FormValues = { sign: "$", smallBlind: "1", bigBlind: "2", players: "6", hero: "BTN" };

function inputOf(typed: FormValues, positions: PokerPosition[], hero: PokerPosition): HandInput {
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
      straddle: (position === positions[2] && amount("straddle")) || undefined,
    })),
  };
}

/**
 * Returns what is wrong with a table, if anything. The server checks the table too, but without a network that may
 * happen only after the hand is over.
 */
function validateTable({ smallBlind, bigBlind, players }: HandInput): string | undefined {
  if (bigBlind === 0 || smallBlind > bigBlind) return messages.badBlinds;
  if (players.some(({ stack }) => stack === 0)) return messages.badStack;
  if (players.some(({ straddle }) => straddle && straddle <= bigBlind)) return messages.badStraddle;
  const names = players.flatMap(({ name }) => name?.toLowerCase() ?? []);
  if (new Set(names).size < names.length) return messages.sameNames;
}

/**
 * The form that sets up a table for a new hand, filled in from the last table. With `?draft=ID` it corrects that
 * draft's table.
 */
export function TablePage(): ReactNode {
  const [last, remember] = useLocalStorage({
    key: LAST_TABLE_KEY,
    defaultValue: DEFAULT_VALUES,
    getInitialValueInEffect: false,
  });
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const isOffline = useIsOffline();
  const editedDraft = useDrafts().find(({ id, form }) => form && id === search.get("draft"));
  // A straddle belongs to one hand. It stays after a reload or going Back, but the next hand starts without it.
  const isNextHand = useNavigationType() === NavigationType.Push && last.isDealt;
  const [typed, setTyped] = useState(editedDraft?.form ?? (isNextHand ? { ...last, straddle: "", draftId: "" } : last));
  const positions = positionsFor(Number(typed.players));
  const hero = positions.find((it) => it === typed.hero) ?? "BTN";

  const hasMore = Object.entries(typed).some(([name, value]) => value && /^(ante|straddle|stack |name )/.test(name));

  function set(name: string, value: string): void {
    setTyped({ ...typed, [name]: value });
    remember({ ...typed, [name]: value, isDealt: "" });
  }
  const field = (name: string) => ({
    value: typed[name] ?? "",
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => set(name, event.target.value),
  });
  async function submit(): Promise<void> {
    const table = inputOf(typed, positions, hero);
    const error = validateTable(table);
    if (error) return showError(error);
    if (!getToken() && !isOffline && navigator.onLine && !(await askForName())) return;
    const made = { table, tableKey: randomKey(), form: typed };
    if (editedDraft) editDraft(editedDraft.id, () => ({ ...made, refusal: undefined }));
    // After going Back from a hand that has no action yet, this table replaces that one.
    else if (typed.draftId) discardIfUnplayed(typed.draftId);
    const draftId = editedDraft?.id ?? addDraft({ ...made, isUndealt: true });
    remember({ ...typed, isDealt: "yes", draftId });
    void navigate(`/hands/new/${draftId}`);
  }
  return (
    <Page title={t.hand.new} isNarrow>
      <Form submit={messages.deal} onSubmit={submit}>
        <SimpleGrid cols={3} spacing="xs">
          <NativeSelect
            label={messages.sign}
            data={[...CURRENCY_SIGNS, { value: "", label: messages.chips }]}
            {...field("sign")}
          />
          <AmountInput label={messages.smallBlind} decimals={2} {...field("smallBlind")} />
          <AmountInput label={messages.bigBlind} decimals={2} required {...field("bigBlind")} />
        </SimpleGrid>
        <SimpleGrid cols={2} spacing="xs">
          <NativeSelect
            label={messages.players}
            data={PLAYER_COUNTS}
            disabled={editedDraft !== undefined}
            {...field("players")}
          />
          <AmountInput label={messages.stack} placeholder={messages.stackHint} decimals={2} {...field("stack")} />
        </SimpleGrid>
        <Input.Wrapper label={messages.hero} labelElement="div">
          <Chip.Group value={hero} onChange={(position) => set("hero", position as string)}>
            <Group gap={6} role="radiogroup" aria-label={messages.hero}>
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
            <Accordion.Control>{messages.more}</Accordion.Control>
            <Accordion.Panel>
              <SimpleGrid cols={2} spacing="xs">
                <AmountInput label={messages.ante} decimals={2} {...field("ante")} />
                {positions.length > 2 && (
                  <AmountInput
                    label={messages.straddleOf(t.pad.position[positions[2]])}
                    decimals={2}
                    {...field("straddle")}
                  />
                )}
              </SimpleGrid>
              <Checkbox
                my="sm"
                label={messages.isBigBlindAnte}
                checked={Boolean(typed.isBigBlindAnte)}
                onChange={(event) => set("isBigBlindAnte", event.target.checked ? "yes" : "")}
              />
              {positions.map((position) => (
                <SimpleGrid key={position} cols={2} spacing="xs" mt="xs">
                  <TextInput
                    label={messages.nameOf(t.pad.position[position])}
                    maxLength={100}
                    autoComplete="off"
                    {...field(`name ${position}`)}
                  />
                  <AmountInput
                    label={messages.stackOf(t.pad.position[position])}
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
