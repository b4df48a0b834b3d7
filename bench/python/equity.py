"""Times the exact equity of two hands with eval7 or phevaluator.

Neither library computes an exact equity before the flop, so this loops over every board itself.
"""

import json
import sys
import time
from itertools import combinations

import eval7

# The native function, without the wrapper that converts cards on each call.
from phevaluator._pheval import evaluate_7cards as evaluate
from phevaluator.card import Card

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def with_eval7(held: list[str], deck: list[str]) -> list[int]:
    a, b, c, d = map(eval7.Card, held)
    wins = losses = 0
    for board in combinations(map(eval7.Card, deck), 5):
        lead = eval7.evaluate((a, b, *board)) - eval7.evaluate((c, d, *board))
        wins += lead > 0
        losses += lead < 0
    return [wins, losses]


def with_phevaluator(held: list[str], deck: list[str]) -> list[int]:
    a, b, c, d = map(Card.to_id, held)
    wins = losses = 0
    for v, w, x, y, z in combinations(map(Card.to_id, deck), 5):
        lead = evaluate(c, d, v, w, x, y, z) - evaluate(a, b, v, w, x, y, z)
        wins += lead > 0
        losses += lead < 0
    return [wins, losses]


def main(evaluator: str, first: str, second: str) -> None:
    held = [first[:2], first[2:], second[:2], second[2:]]
    count = {"eval7": with_eval7, "phevaluator": with_phevaluator}[evaluator]
    began = time.process_time()
    wins = count(held, [card for card in DECK if card not in held])
    print(json.dumps({"seconds": time.process_time() - began, "answer": wins}))


if __name__ == "__main__":
    main(*sys.argv[1:])
