"""Plays GAME at random COUNT times in OpenSpiel, with the leanest loop that Python can drive.

In these games every outcome of chance is as likely as the next, so one even pick serves all.
"""

import json
import sys
import time
from random import Random

import open_spiel.python.games.kuhn_poker  # noqa: F401 (importing it registers it)
import pyspiel


def main(name: str, count: int) -> None:
    game, random, actions = pyspiel.load_game(name), Random(0).random, 0
    started = time.perf_counter()
    for _ in range(count):
        state = game.new_initial_state()
        while legal := state.legal_actions():
            state.apply_action(legal[int(random() * len(legal))])
        actions += state.move_number()
        state.returns()
    seconds = time.perf_counter() - started
    print(json.dumps({"games": count, "actions": actions, "seconds": seconds}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
