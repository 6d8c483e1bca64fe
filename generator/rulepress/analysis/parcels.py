"""A game as bytes for a worker, which need not have its files or be a fork of this process."""

import pickle
import zlib
from functools import lru_cache

from rulepress.rules.game import Game


@lru_cache(maxsize=1)
def packed(game: Game) -> bytes:
    return zlib.compress(pickle.dumps(game), level=1)


def unpacked(parcel: bytes) -> Game:
    """The bytes come from `packed` in the calling process, never from a game's folder."""
    game: Game = pickle.loads(zlib.decompress(parcel))
    return game
