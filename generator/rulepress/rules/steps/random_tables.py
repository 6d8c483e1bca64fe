"""Rolling on a random table."""

from rulepress.definition.expansion import row_keyword
from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Identifier
from rulepress.definition.models.field_types import Word
from rulepress.definition.models.model import field
from rulepress.definition.random_tables.checking import CheckedTable
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.rules.planning import calls
from rulepress.rules.planning.planner import Action, Planner
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, Typed


class RollOn(Action):
    """Rolls on a random table, tells its row, and takes any steps that the row has."""

    key = "roll_on"

    table: Word = field(key="roll_on")
    """The table. Chance answers under this name, with what the dice come to."""
    plus: Expression | None = None
    """What is added to the roll. Past the first or the last row, that row holds."""
    name: Identifier | None = field(None, key="as")
    """A name for the total, for the steps that follow."""

    def plan(self, plan: Planner) -> None:
        table = self._table(plan)
        if self.name:
            plan.require_free(self.name)
        total = plan.keep(Typed(constant(0), NUMBER), self.name or "")
        with plan.frame():
            plus = plan.scope.value(self.plus, NUMBER).code if self.plus else constant(0)
            dice = plan.ask("chance", {self.table: NUMBER}, constant(table.dice.totals))
            plan.run("total = small(dice + plus)", total=total, dice=dice, plus=plus)
            tops = constant(tuple(it.high for it in table.ranges[:-1]))
            row = plan.keep(Typed(expression("bisect_left(tops, it)", tops=tops, it=total), NUMBER))
            plan.tell([plan.everyone])
            values = {"total": total, "row": row}
            plan.emit("row", [plan.everyone], values, subjects=(str(self.table),), told=False)
            for index, key in enumerate(table.rows):
                if table.rows[key].do:
                    with plan.when(expression("row == index", row=row, index=constant(index))):
                        calls.use_keyword(plan, row_keyword(self.table, key), {})

    def _table(self, plan: Planner) -> CheckedTable:
        tables = plan.scope.names.file.random_tables
        table = tables.get(self.table)
        if not isinstance(table, CheckedTable):
            plan.give_up_on(self.name)
            hint = "declare it under 'random_tables'"
            missing = unknown_name(self.table.at, "random table", self.table, tables, hint)
            raise ContentError([]) if table else missing
        if self.plus and table.dice.is_read_as_digits:
            message = f"nothing can be added to d{table.dice.sides}, whose dice are digits"
            raise ContentError.at(self.plus.at, message, "delete 'plus'", code="conflicting-keys")
        return table
