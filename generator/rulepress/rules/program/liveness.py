"""Which variables can still matter at each question."""

from rulepress.rules.program import instructions as core
from rulepress.rules.program.footprints import Variables

_NONE: Variables = frozenset()


def needed_at(block: core.Block, at_the_end: Variables = _NONE) -> dict[core.Prompt, Variables]:
    """For each question, the variables that the rest of the play may read. Events do not count."""
    found: dict[core.Prompt, Variables] = {}

    def before(
        block: core.Block, needed: Variables, past_loop: Variables, *, noting: bool
    ) -> Variables:
        for it in reversed(block):
            match it:
                case core.Section() | core.Branch():
                    needed = frozenset().union(
                        *(before(way, needed, past_loop, noting=noting) for way in it.blocks)
                    )
                case core.Loop():
                    needed |= it.footprint.reads | before(it.body, _NONE, _NONE, noting=False)
                    if noting:
                        before(it.body, needed, needed, noting=True)
                case core.Each():
                    needed |= before(it.body, _NONE, _NONE, noting=False) - {it.item.variable}
                    if noting:
                        before(it.body, needed | {it.rest.variable}, needed, noting=True)
                case core.Break():
                    needed = past_loop
                case core.Finish():
                    needed = at_the_end
            needed = needed - it.footprint.replaces | it.footprint.reads
            if noting and it.asks:
                found[it.asks] = needed
        return needed

    before(block, at_the_end, _NONE, noting=True)
    return found
