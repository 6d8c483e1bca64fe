"""What `move` means for a piece on a board."""

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning import calls
from rulepress.rules.planning.planner import Planner, owner_of
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, PLAYER, Typed
from rulepress.rules.steps.stats import emit_value


def is_piece(plan: Planner, formula: Formula) -> bool:
    if not (plan.scope.names.board and plan.scope.is_holding(formula)):
        return False
    slot = plan.scope.holding(formula).slot
    return not slot.is_zone and (slot.per_place or slot.holds_places)


def move_piece(plan: Planner, what: Formula, source: Formula | None, to: Formula) -> None:
    piece = plan.scope.holding(what)
    is_one_of_several = (
        piece.slot.holds_places and piece.slot.type.item and not piece.slot.per_place
    )
    if bool(source) != bool(is_one_of_several):
        message = f"it is unclear which of '{what}' moves"
        hint = "say where it stands with 'from'"
        if source:
            message, hint = f"'{what}' can only move from where it is", "delete 'from'"
        raise ContentError.at((source or what).at, message, hint, code="conflicting-keys")
    plan.scope.uses.by_seat |= bool(piece.owner and piece.owner.type.item)
    with plan.frame():
        target = plan.keep(_target(plan, to, piece))
        with plan.each_owner(piece) as one:
            if piece.slot.per_place:
                blank = constant(one.slot.type.blank)
                with plan.when(expression("stat != blank", stat=one.code, blank=blank)):
                    _move_contents(plan, one, target)
            else:
                _move_pawn(plan, one, source, target)


def _target(plan: Planner, to: Formula, piece: Holding) -> Typed:
    """A place, or for what stands on places also the same stat of another."""
    place = plan.scope.names.held_type("place")
    if piece.slot.per_place and plan.scope.is_holding(to):
        other = plan.scope.holding(to)
        if other.slot is piece.slot and other.owner and not other.owner.type.item:
            return other.owner
    return Typed(plan.scope.value(to, place).code, place)


def _move_pawn(plan: Planner, pawn: Holding, source: Formula | None, target: Typed) -> None:
    if source:
        start = plan.keep(Typed(plan.scope.value(source, target.type).code, target.type))
        missing = constant(f"none of '{pawn.slot.name}' stands there")
        plan.run(
            "if start not in pawns: fail(missing)", start=start, pawns=pawn.code, missing=missing
        )
        template = "pawns = tuple(sorted(without((*pawns, target), (start, None))))"
        plan.run(template, pawns=pawn.code, start=start, target=target)
    else:
        start = plan.keep(Typed(pawn.code, target.type))
        plan.run("pawn = target", pawn=pawn.code, target=target)
    emit_value(plan, pawn, told=True)
    _arrive(plan, pawn, owner_of(pawn), start, target, pawn.owner)


def _move_contents(plan: Planner, here: Holding, target: Typed) -> None:
    """Numbers and lists join what is there. Anything else takes its place."""
    assert here.owner
    slot, there = here.slot, Holding(here.slot, target)
    plan.run(
        "if target is None: fail(message, hint)",
        target=target,
        message=constant(f"'{slot.name}' is on places, so it cannot move to nowhere"),
        hint=constant("test that there is a place; to take it off the board, 'set' it"),
    )
    moving = plan.keep(Typed(here.code, slot.type))
    plan.run("stat = blank", stat=here.code, blank=constant(slot.type.blank))
    template = "stat = moving"
    if slot.type.kind == NUMBER.kind:
        template = "stat = small(stat + moving)"
    elif slot.type.item:
        template = "stat = short(stat + moving)"
    plan.run(template, stat=there.code, moving=moving)
    for end in (here, there):
        emit_value(plan, end, told=True)
    owner = moving if slot.type == PLAYER else None
    _arrive(plan, there, owner or plan.nobody, here.owner, target, owner)


def _arrive(
    plan: Planner, piece: Holding, owner: Typed, source: Typed, target: Typed, you: Typed | None
) -> None:
    seen_by = plan.watchers(piece)
    values = {"owner": owner, "source": source, "target": target}
    if piece.slot.per_place:
        # Whoever sees only one of the two places must not learn the other.
        left = plan.watchers(Holding(piece.slot, source))
        seen_by = expression("both(one, other)", one=seen_by, other=left)
    plan.emit("go", [seen_by], values, subjects=(piece.slot.name,))
    plan.tell([seen_by], **values)
    if card := calls.card_under(plan, target):
        if not (you := you or calls.acting_player(plan.scope)):
            message = "it is unclear to whom a place does what it does"
            hint = "before this step, name a player 'you' with 'let'"
            raise ContentError.at(plan.at, message, hint, code="missing-key")
        calls.resolve(plan, plan.keep(card), plan.keep(you), seen_by)


def check_entered(plan: Planner) -> None:
    """Once every step is planned."""
    file = plan.scope.names.file
    idle = (
        [(id_, it) for id_, it in file.board.details.items() if it.has_effect] if file.board else []
    )
    if idle and file.top_rules and not (plan.calls.enters or plan.report.failed):
        id_, place = idle[0]
        message = f"no step moves a piece, so '{id_}' never does anything"
        hint = "use 'move' for a piece: 'set' only puts it there"
        plan.report.warning(place.at, message, hint, code="unreached-effect")
