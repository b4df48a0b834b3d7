import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useEffect } from "react";
import { Link } from "react-router";
import { askForName } from "../account/askForName";
import { useHasToken, useIsOffline } from "../api/connection";
import { t } from "../messages";
import { Banner } from "../ui/Banner";
import { formatDateTime, joinWithDots } from "../ui/format";
import { Cards } from "./Cards";
import { type Draft, hasUnsentChanges, isEmpty, readDrafts, useDrafts } from "./drafts";
import { isFinished, replayOf } from "./pad/readDraft";
import { refreshDraft } from "./sync";

const isOpen = (draft: Draft) => !isEmpty(draft) && (hasUnsentChanges(draft) || !isFinished(draft));

/** Lists the hands on this device that are unfinished or not stored yet, newest first. */
export function OpenDrafts(): ReactNode {
  const drafts = useDrafts().filter(isOpen).toReversed();
  // A hand may have been finished or deleted on another device.
  useEffect(() => {
    for (const { id } of readDrafts().filter(isOpen)) refreshDraft(id);
  }, []);
  return (
    <>
      <StoreButton />
      {drafts.map((draft) => {
        const { id, lines, refusal, createdAt } = draft;
        const { hero, board, stakes } = replayOf(draft);
        const title = refusal ? t.hand.refused : lines.length > 0 ? t.hand.waiting(lines.length) : t.hand.unfinished;
        const action = (
          <>
            {isFinished(draft) && (
              <Button component={Link} to={`/hands/${id}`} variant="default">
                {t.pad.replay}
              </Button>
            )}
            <Button component={Link} to={`/hands/new/${id}`} variant="default">
              {t.general.continue}
            </Button>
          </>
        );
        return (
          <Banner key={id} title={title} action={action}>
            <Group my={6} gap="xs">
              {hero && <Cards cards={hero.cards} />}
              <Cards cards={board} />
            </Group>
            <Text inherit>{joinWithDots(stakes, hero?.positionLabel, formatDateTime(createdAt))}</Text>
          </Banner>
        );
      })}
    </>
  );
}

/** Offers to ask for a name, when that is all that keeps a visitor's hands from being stored. */
export function StoreButton(): ReactNode {
  const [isOffline, hasToken, drafts] = [useIsOffline(), useHasToken(), useDrafts()];
  if (isOffline || hasToken || !drafts.some(hasUnsentChanges)) return null;
  return <Banner title={t.pad.needsName} action={<Button onClick={askForName}>{t.pad.giveName}</Button>} />;
}
