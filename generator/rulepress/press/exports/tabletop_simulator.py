"""Sheets of faces, and a saved object that makes decks of them in Tabletop Simulator."""

import json
from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from typing import Any, TypeAlias

from rulepress.compose.pieces.faces import Face, Piece
from rulepress.press.exports.job import ExportPage, Files, Job, Placed
from rulepress.press.exports.listing import safe_name
from rulepress.press.exports.raster import PIXEL, Pixels, png_pages

MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_SIDE = 4096
# A card at scale 1 is taken to be as high as a poker card, in points.
USUAL_HEIGHT = 252
CLOCKWISE = 90

Json: TypeAlias = dict[str, Any]


def tts(job: Job) -> Files:
    flat = [piece for piece in job.pieces if piece.outline != "drawn" and not piece.folds]
    sheets = _Sheets(job.base_url)
    objects = []
    across = 0.0
    for deck in _decks(job.only(flat, "a virtual table cannot fold it or cut it to shape")):
        width, height = deck[0].size
        step, is_sideways = 1.8 * width / USUAL_HEIGHT, width > height
        transform = _transform(across + step, max(width, height) / USUAL_HEIGHT, is_sideways)
        lying = {"Transform": transform, "SidewaysCard": is_sideways}
        objects.append(_object(sheets.cards(deck), lying))
        across += 2 * step
    images = png_pages(job.draw(sheets.pages), sheets.sizes, job.executor)
    yield from zip(sheets.names, images, strict=True)
    saved = {"SaveName": job.title, "ObjectStates": objects}
    yield f"{safe_name(job.title)}.json", json.dumps(saved, indent=1).encode()


def _decks(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Pieces of one size that share a back are a deck; those with backs of their own, another."""
    sharing = Counter(piece.back for piece in pieces)
    decks: dict[object, list[Piece]] = {}
    for piece in pieces:
        back = piece.back if piece.back is None or sharing[piece.back] > 1 else "own"
        decks.setdefault((piece.size, back), []).append(piece)
    return list(decks.values())


class _Sheets:
    def __init__(self, base_url: str) -> None:
        self.base_url = base_url
        self.names: list[str] = []
        self.pages: list[ExportPage] = []
        self.sizes: list[Pixels] = []
        self.count = 0

    def cards(self, deck: Sequence[Piece]) -> list[Json]:
        """One for each copy, with the sheet that it is on."""
        size = deck[0].size
        has_own_backs = any(piece.back != deck[0].back for piece in deck)
        one_back = "" if has_own_backs else self._image("back", [deck[0].back], size, 1, 1)
        cards = []
        for start in range(0, len(deck), MOST_COLUMNS * MOST_ROWS):
            pieces = deck[start : start + MOST_COLUMNS * MOST_ROWS]
            columns = max(ceil(len(pieces) / MOST_ROWS), ceil(sqrt(len(pieces))), 2)
            grid = columns, max(ceil(len(pieces) / columns), 2)
            sheet = {
                "FaceURL": self._image("faces", [piece.front for piece in pieces], size, *grid),
                "BackURL": one_back or self._image("backs", [p.back for p in pieces], size, *grid),
                "NumWidth": grid[0],
                "NumHeight": grid[1],
                "BackIsHidden": True,
                "UniqueBack": has_own_backs,
            }
            self.count += 1
            for slot, piece in enumerate(pieces):
                card = {"Name": "Card", "CardID": self.count * 100 + slot, "Nickname": piece.name}
                cards += [{**card, "CustomDeck": {str(self.count): sheet}}] * piece.count
        return cards

    def _image(
        self,
        kind: str,
        faces: Sequence[Face | None],
        size: tuple[float, float],
        columns: int,
        rows: int,
    ) -> str:
        # The game takes a wide card as an upright one, turned clockwise, that lies on its side.
        (width, height), angle = sorted(size), CLOCKWISE if size[0] > size[1] else 0
        placed = [
            Placed(face, slot % columns * width, slot // columns * height, angle)
            for slot, face in enumerate(faces)
            if face
        ]
        scale = min(1 / PIXEL, LONGEST_SIDE // columns / width, LONGEST_SIDE // rows / height)
        self.names.append(f"{kind}-{self.count + 1:02}.png")
        self.pages.append(ExportPage(columns * width, rows * height, placed))
        self.sizes.append((columns * round(width * scale), rows * round(height * scale)))
        return self.base_url + self.names[-1]


def _transform(across: float, scale: float, is_sideways: bool) -> Json:
    """Face down on the table."""
    position = {"posX": round(across, 3), "posY": 1, "posZ": 0}
    turn = {"rotX": 0, "rotY": 90 if is_sideways else 180, "rotZ": 180}
    return {**position, **turn, "scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}


def _object(cards: list[Json], lying: Json) -> Json:
    cards = [{**card, **lying} for card in cards]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        **lying,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
