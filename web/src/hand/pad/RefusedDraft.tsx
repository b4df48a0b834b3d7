import { Alert, Button, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { t } from "../../messages";
import { askToConfirm } from "../../ui/askToConfirm";
import { type Fields, Form } from "../../ui/Form";
import { type Draft, dropDrafts, editDraft } from "../drafts";
import { LinesInput } from "../Lines";
import { CARD_PATTERN, formatCards, parseCards } from "../cardText";
import { DraftSettlement } from "./DraftSettlement";

/**
 * Shown when the server has refused a draft's table, the hero's cards, a line or the settlement. The draft is kept, so
 * that the user can correct it and send it again.
 */
export function RefusedDraft({ draft, message }: { draft: Draft; message: string }): ReactNode {
  const { id, hand, cards, lines, settlement } = draft;
  const navigate = useNavigate();
  const text = lines.map((line) => line.text).join("\n");
  async function resend(fields: Fields): Promise<void> {
    editDraft(id, () => ({
      refusal: undefined,
      cards: cards && parseCards(fields.text("cards")),
      lines: fields.lines("lines").map((text) => ({ text })),
    }));
  }
  async function discard(): Promise<void> {
    if (!(await askToConfirm(t.pad.discardWarning, t.pad.discard))) return;
    dropDrafts((draft) => draft.id === id);
    void navigate("/hands", { replace: true });
  }
  return (
    <>
      {hand && settlement && !cards && lines.length === 0 ? (
        <>
          <Alert color="red" title={message} />
          <DraftSettlement draft={draft} />
        </>
      ) : hand ? (
        <Form submit={t.pad.checkAgain} onSubmit={resend}>
          <LinesInput
            key={text}
            name="lines"
            label={t.pad.lines}
            rows={6}
            defaultValue={text}
            // The cards are sent before the lines, so if the cards are still unsent, no line is at fault.
            textError={{ text, message, line: cards ? undefined : 1 }}
          />
          {cards && (
            <TextInput
              name="cards"
              label={t.pad.yourCards}
              defaultValue={formatCards(cards)}
              pattern={` *((${CARD_PATTERN}) *){2}`}
              title={t.pad.isNoCard}
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
            />
          )}
        </Form>
      ) : (
        <>
          <Alert color="red" title={message} />
          <Button component={Link} to={`/hands/new?draft=${id}`}>
            {t.pad.changeTable}
          </Button>
        </>
      )}
      <Button variant="default" onClick={discard}>
        {t.pad.discard}
      </Button>
    </>
  );
}
