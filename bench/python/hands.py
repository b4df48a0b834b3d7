"""`deal COUNT` prints a JSON list of six-handed PHH hands, and `replay FILE` times pokerkit on such a list."""

import json
import random
import sys
import time
from pathlib import Path

from pokerkit import Automation, HandHistory, NoLimitTexasHoldem, State

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def act(state: State) -> None:
    """Folds most hands before the flop, as players do. Bets are round, so that pots split evenly."""
    chance, is_early = random.random(), state.street_index == 0
    least, most = (
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    )
    if state.checking_or_calling_amount and chance < (0.65 if is_early else 0.45):
        state.fold()
    elif chance > (0.82 if is_early else 0.7) and least and most:
        state.complete_bet_or_raise_to(min(most, max(least, state.total_pot_amount // 2) // 120 * 120 + 120))
    else:
        state.check_or_call()


def deal() -> str:
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (60, 120), 120)
    state = game(12_000, len(NAMES))
    while state.status:
        act(state)
    return HandHistory.from_game_state(game, state, players=NAMES).dumps()


def finishing_stacks(text: str) -> list[int]:
    *_, state = HandHistory.loads(text)
    return state.stacks


def main(command: str, argument: str) -> None:
    if command == "deal":
        random.seed(1)
        print(json.dumps([deal() for _ in range(int(argument))]))
        return
    texts = json.loads(Path(argument).read_text())
    began = time.process_time()
    stacks = [finishing_stacks(text) for text in texts]
    print(json.dumps({"seconds": (time.process_time() - began) / len(texts), "answer": stacks}))


if __name__ == "__main__":
    main(*sys.argv[1:])
