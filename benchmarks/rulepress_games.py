"""Plays GAME at random COUNT times through the public API, compiling and tallying included."""

import json
import sys
import time

import rulepress


def main(name: str, count: int) -> None:
    game = rulepress.load(name)
    started = time.perf_counter()
    result = rulepress.simulate(game, players=2, games=count, watch=0)
    seconds = time.perf_counter() - started
    print(json.dumps({"games": result.games, "actions": result.actions, "seconds": seconds}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
