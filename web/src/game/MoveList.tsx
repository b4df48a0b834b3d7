import { Text, UnstyledButton } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { Section } from "../ui/Page";
import classes from "./Game.module.css";
import type { Game } from "./model";

interface Props {
  game: Game;
  shown: number;
  onShow: (move: number) => void;
}

export function MoveList({ game, shown, onShow }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // `scrollIntoView` would move the page too, and take the board off a phone's screen.
  useEffect(() => {
    const item = list.current?.children[Math.max(shown - 1, 0)] as HTMLElement | undefined;
    if (item) list.current?.scrollTo({ top: item.offsetTop - list.current.clientHeight / 2 });
  }, [shown]);

  return (
    <Section title={t.game.moves}>
      {game.moves.length === 0 ? (
        <Empty>{t.game.noMoves}</Empty>
      ) : (
        <ol ref={list} className={classes.moves} aria-label={t.game.moves}>
          {game.moves.map((move) => (
            <li key={move.number}>
              <UnstyledButton
                className="pressable"
                aria-current={move.number === shown}
                tabIndex={move.number === Math.max(shown, 1) ? 0 : -1}
                onClick={() => onShow(move.number)}
              >
                <Text span inherit c="dimmed" ta="right" className="figures">
                  {move.number}
                </Text>{" "}
                <Text span inherit truncate fw={600}>
                  {game.players[move.side].name}
                </Text>{" "}
                <span>{t.game.pitName(move.pit)}</span>{" "}
                <Text span inherit c="dimmed">
                  {t.game.happened(move)}
                </Text>
              </UnstyledButton>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
