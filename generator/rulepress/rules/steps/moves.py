"""The step that lets players take a game's moves."""

from rulepress.definition.formulas import Expression
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
from rulepress.rules.planning.moves import offer_moves
from rulepress.rules.planning.planner import Action, Planner
from rulepress.rules.program.types import GROUP, Typed


class TakeMove(Action):
    """Lets a player take any one move that is open to them, or pass.

    If nothing in a game with `moves` has this step, each round ends with `take_move: everyone`.
    """

    key = "take_move"
    changes_state = False

    who: Expression = field(key="take_move")
    """The player, or each of a group in turn."""

    def plan(self, plan: Planner) -> None:
        file = plan.scope.names.file
        if not file.moves and "moves" not in file.lost_keys:
            hint = "declare them under 'moves'"
            raise ContentError.at(self.at, "this game has no moves", hint, code="unknown-name")
        plan.tell([plan.everyone])
        with plan.each(Typed(plan.scope.group(self.who), GROUP)) as you:
            offer_moves(plan, you)
