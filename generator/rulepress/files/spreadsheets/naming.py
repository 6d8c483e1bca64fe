"""Which column has which key: by its heading, or as the user says."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rulepress.diagnostics import ContentError, Location, did_you_mean
from rulepress.files.spreadsheets.header import COUNT, COUNT_HEADINGS, column_key
from rulepress.files.yaml.nodes import Scalar

_COUNT_WORDS = COUNT_HEADINGS | {
    *("counts", "quantities", "qnty", "qte", "qté", "qtd", "quantite", "quantidade", "copias"),
    *("cópias", "copie", "exemplaires", "kopien", "stückzahl", "aantal", "antal", "ilość"),
    *("počet", "adet", "количество", "кількість", "枚数", "数量", "數量", "수량"),
}
_NUMBER_WORDS = frozenset({"#", "number", "num", "no", "nr", "amount"})
_AROUND_A_COUNT = frozenset({"of", "in", "per", "the", "to", "print", "card", "cards", "deck"})
_VAGUE_COUNTS = frozenset(
    {
        *("n", "x", "×", "№", "q", "amt", "cnt", "ct", "nb", "pcs", "many", "times", "total"),
        *("copy", "cards", "deck", "print", "prints", "repeat", "repeats", "duplicates", "dupes"),
        *("frequency", "freq", "occurrences", "instances", "multiples", "multiplicity"),
        *(
            "multiplier",
            "quant",
            "nombre",
            "menge",
            "stück",
            "stk",
            "liczba",
            "кол",
            "份数",
            "张数",
        ),
    }
)


@dataclass(frozen=True, slots=True)
class ColumnNaming:
    headings: Mapping[str, str] = field(default_factory=dict)
    """Keys that the user has given to columns, each with that column's heading."""
    keeps_names: bool = False
    """Whether a heading such as `Card count` keeps its key, since rules may read it by that."""

    def indexes(
        self, header: Sequence[str], expected: Collection[str], at: Location
    ) -> dict[str, list[int]]:
        """Each key's columns, from left to right. Several are twins."""
        keys = [column_key(heading) for heading in header]
        given = {column_key(key): column_key(heading) for key, heading in self.headings.items()}
        for heading in self.headings.values():
            if not heading or column_key(heading) not in keys:
                at = heading.at if isinstance(heading, Scalar) else at
                hint = did_you_mean(heading, filter(None, header))
                message = f"no column is headed '{heading}'"
                raise ContentError.at(at, message, hint, code="missing-column", subject=heading)
        free = [key for key in keys if key not in given.values()]
        counts = [] if COUNT in given else self._counts(free, expected)
        indexes: dict[str, list[int]] = {}
        for index, key in enumerate(keys):
            own = f"other_{key}" if key in given else COUNT if key in counts else key
            for name in [name for name in given if given[name] == key] or filter(None, [own]):
                indexes.setdefault(name, []).append(index)
        return indexes

    def _counts(self, keys: list[str], expected: Collection[str]) -> list[str]:
        if COUNT in keys:
            return []
        unclaimed = (key for key in keys if key not in expected)
        return [key for key in keys if key in COUNT_HEADINGS] or [
            key
            for key in unclaimed
            if _says_count(key) and not (self.keeps_names and key.isidentifier())
        ]


def _says_count(key: str) -> bool:
    """Whether a heading can only mean the count, as `@count` and `# of copies` do."""
    words = set(re.findall(r"\w+|#", key.replace("_", " ")))
    names_it = words & _COUNT_WORDS or (words & _NUMBER_WORDS and words & {"of", "in", "per"})
    return bool(names_it) and words <= _COUNT_WORDS | _NUMBER_WORDS | _AROUND_A_COUNT


def may_say_count(heading: str) -> bool:
    """Whether a heading may mean the count, as `#` and `Amount` do, or else something else."""
    key = column_key(re.sub("(?<=[a-z])(?=[A-Z])", " ", heading))
    words = set(re.findall(r"[^\W\d]+|[#×№]", key.replace("_", " ")))
    return bool(words & _COUNT_WORDS or words & _NUMBER_WORDS or words & _VAGUE_COUNTS)
