"""Finds the questions at which it would give a secret away to say who is asked."""

from functools import lru_cache

from rulepress.diagnostics import Location
from rulepress.rules.program.footprints import Variables, footprint_of
from rulepress.rules.program.instructions import Ask, Block, Call, Loop
from rulepress.rules.program.program import Program


@lru_cache(maxsize=8)
def secret_turns(program: Program) -> frozenset[Location]:
    """The steps that ask someone because of a hidden stat or a single hidden card, such as a role.

    A hand does not count, since a rule that looks at one mostly asks its size, which all can see.
    """
    search = _Search(program)
    for block in (program.body, *(it.body for it in program.routines.values())):
        search.follow(block, set(search.secrets), is_in_secret=False)
    return frozenset(search.found)


class _Search:
    def __init__(self, program: Program) -> None:
        self.found: set[Location] = set()
        self.secrets: Variables = frozenset(
            it.variable
            for it in program.slots
            if str(it.seen_by) != "everyone" and (it.single or not it.is_zone)
        )
        self._slots = {it.variable for it in program.slots}
        self._uncalled = dict(program.routines)

    def follow(self, block: Block, secrets: set[str], *, is_in_secret: bool) -> None:
        """`secrets` gains each local that is worked out from one."""
        for it in block:
            if isinstance(it, Ask):
                if it.prompt.kind != "chance" and (
                    is_in_secret or secrets & footprint_of(it.who).reads
                ):
                    self.found.add(it.prompt.at)
            elif isinstance(it, Call):
                is_secret = is_in_secret or secrets & footprint_of(it.inputs).reads
                if is_secret and (routine := self._uncalled.pop(it.callee, None)):
                    self.follow(routine.body, set(self.secrets), is_in_secret=True)
            else:
                reads_one = not secrets.isdisjoint(it.footprint.reads)
                if reads_one:
                    secrets |= it.footprint.writes - self._slots
                # A loop's test says how long play goes on, and not whose turn it is.
                picks_out = reads_one and not isinstance(it, Loop)
                for inner in it.blocks:
                    self.follow(inner, secrets, is_in_secret=is_in_secret or picks_out)
