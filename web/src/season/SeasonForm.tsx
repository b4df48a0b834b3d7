import { Accordion, Checkbox, List, NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { SeasonInput, SeasonRulesFragment, SeasonUpdateInput } from "../api/generated";
import { t } from "../messages";
import { accordionItem } from "../ui/accordionItem";
import { type Bind, type Fields, Form, selectOptions } from "../ui/Form";
import { PointsPreview } from "./PointsPreview";
import { POINTS_PATTERN, readScoring } from "./scoring";

const USUAL_FORMULA = "entrants - place + 1";
const USUAL_POINTS = [10, 6, 3, 1];
const REQUIRED = { required: true, withAsterisk: false };
const messages = t.season.form;

function valuesOf(season?: SeasonRulesFragment) {
  return {
    name: season?.name ?? "",
    by: season?.pointsByPlace ? "PLACE" : "FORMULA",
    pointsByPlace: (season?.pointsByPlace ?? USUAL_POINTS).join(", "),
    pointsFormula: season?.pointsFormula ?? USUAL_FORMULA,
    bestResults: season?.bestResults,
    attendancePoints: season?.attendancePoints ?? 0,
    minEvents: season?.minEvents ?? 0,
    isOver: season?.isOver ?? false,
  };
}

interface Props {
  /** The season to edit. Without one, the form is for a new season. */
  of?: SeasonRulesFragment;
  submit: string;
  onSubmit: (input: { all: SeasonInput; changed: SeasonUpdateInput }) => Promise<unknown>;
}

export function SeasonForm({ of, submit, onSubmit }: Props): ReactNode {
  function send({ text, number, has, changed, isChanged }: Fields): Promise<unknown> {
    const scoring = readScoring(text("by"), text("pointsByPlace"), text("pointsFormula"));
    const rest = {
      name: text("name"),
      bestResults: number("bestResults"),
      attendancePoints: number("attendancePoints") ?? 0,
      minEvents: number("minEvents") ?? 0,
    };
    const isRescored = ["by", ...Object.keys(scoring ?? {})].some(isChanged);
    return onSubmit({
      all: { ...rest, ...scoring },
      changed: { ...changed({ ...rest, isOver: has("isOver") }), ...(isRescored && scoring) },
    });
  }
  return (
    <Form values={valuesOf(of)} submit={submit} onSubmit={send}>
      {(bind) => (
        <>
          <TextInput {...bind("name")} label={messages.name} {...REQUIRED} data-autofocus />
          <ScoringInputs bind={bind} />
          <TextInput
            {...bind("bestResults")}
            type="number"
            min={1}
            label={messages.bestResults}
            description={messages.bestResultsHint}
          />
          <TextInput {...bind("attendancePoints")} type="number" min={0} step="any" label={messages.attendancePoints} />
          <TextInput {...bind("minEvents")} type="number" min={0} label={messages.minEvents} />
          {of && <Checkbox {...bind("isOver")} label={messages.isOver} description={messages.isOverHint} />}
        </>
      )}
    </Form>
  );
}

function ScoringInputs({ bind }: { bind: Bind<ReturnType<typeof valuesOf>> }): ReactNode {
  const [by, byPlace, formula] = [bind("by"), bind("pointsByPlace"), bind("pointsFormula")];
  return (
    <>
      <NativeSelect {...by} label={messages.scoring} data={selectOptions(messages.by)} />
      {by.value === "PLACE" ? (
        <TextInput
          {...byPlace}
          {...REQUIRED}
          label={messages.pointsByPlace}
          description={messages.pointsByPlaceHint}
          pattern={POINTS_PATTERN}
          title={messages.pointsByPlaceHint}
          autoComplete="off"
        />
      ) : (
        <TextInput
          {...formula}
          {...REQUIRED}
          label={messages.pointsFormula}
          pattern=".*\S.*"
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          styles={{ input: { fontFamily: "monospace" } }}
        />
      )}
      <PointsPreview scoring={readScoring(by.value, byPlace.value, formula.value)} />
      {by.value === "FORMULA" && (
        <Accordion variant="separated">
          {accordionItem(
            messages.help,
            <List size="sm" spacing="xs">
              {messages.helpLines.map((line) => (
                <List.Item key={line}>{line}</List.Item>
              ))}
            </List>,
          )}
        </Accordion>
      )}
    </>
  );
}
