"""Draws a face at a place on a page.

Laying a face out gives a plan: finished artwork, with slots for its words. Faces that agree on
every field that the plan read share it, so a card of a large deck costs only its words.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby

import rulepress.press.faces.elements  # noqa: F401 (registers how each kind is drawn)
from rulepress.compose.pieces.faces import Face, Words, folds_of
from rulepress.compose.pieces.field_values import BLANKS, FieldValues
from rulepress.compose.spoken import spoken
from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.layout import Layout
from rulepress.diagnostics import Problem, Report
from rulepress.files.bundled import blamed
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.drawing.borders import enclose
from rulepress.press.faces.drawing.outlines import Outline
from rulepress.press.faces.drawing.pen import FacePen, FacePlan, FaceResources, Slot
from rulepress.press.faces.drawing.placing import place_freely, shown
from rulepress.press.faces.field_labels import PlacedWords, field_labels
from rulepress.press.pdf.form_fields import FormFields, Widget
from rulepress.press.pdf.geometry import Box, Matrix
from rulepress.press.pdf.operators import clipped, number, paint, polyline, rectangle
from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.tags import Tag

MOST_PLANS = 512
FOLD_DASH = (4, 3)


@dataclass(slots=True)
class _Plans:
    """The plans made so far for one layout, by the fields that any of them read."""

    values: tuple[str, ...] = ()
    presences: tuple[str, ...] = ()
    by_key: dict[Hashable, FacePlan] = field(default_factory=dict)

    def key(self, face: Face) -> Hashable:
        fields, key = face.fields, []
        for name in self.values:
            key.append(fields[name].value if name in fields else None)
        for name in self.presences:
            key.append(fields[name].value not in BLANKS if name in fields else None)
        return tuple(key)

    def keep(self, plan: FacePlan, face: Face, scope: FieldValues) -> None:
        values = scope.reads.values.union(self.values)
        presences = scope.reads.presences.union(self.presences) - values
        is_same_key = (values, presences) == (set(self.values), set(self.presences))
        if not is_same_key or len(self.by_key) >= MOST_PLANS:
            self.values, self.presences = tuple(sorted(values)), tuple(sorted(presences))
            self.by_key = {}
        self.by_key[self.key(face)] = plan


class _FaceReport(Report):
    """Passes each fault on, moved out of a bundled layout to where the face was asked for."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report
        self.face: Face | None = None

    def extend(self, problems: Iterable[Problem]) -> None:
        self._report.extend(map(self._as_the_faces, problems))

    def _as_the_faces(self, problem: Problem) -> Problem:
        if self.face and self.face.more_room and problem.code == "overflow":
            hints = (problem.hint, f"for more room, {self.face.more_room}")
            problem = replace(problem, hint="; ".join(filter(None, hints)))
        return blamed(problem, self.face.at if self.face else None)


class FacePainter:
    """Draws the faces of one PDF. Faults go to the report."""

    def __init__(
        self, surface: Surface, context: FaceContext, report: Report, *, low_ink: bool = False
    ) -> None:
        self._surface, self._report = surface, _FaceReport(report)
        self._resources = FaceResources(
            surface,
            context.theme,
            self._report,
            context.folder,
            context.language,
            context.rtl,
            low_ink,
            context.least_dpi,
            context.theme.treatments.hyphenation == "auto" and not context.is_language_assumed,
        )
        self._form = FormFields(surface, context.language)
        self._plans: dict[tuple[Layout, float, float], _Plans] = {}

    def draw(
        self,
        face: Face,
        left: float,
        top: float,
        *,
        bleed: float = 0,
        angle: float = 0,
        repeated: bool = False,
        form_prefix: str = "",
        safe_margin: float = 0,
        described: bool = False,
    ) -> list[Words]:
        """`left` and `top` are from the page's top left corner to the trim's, after the turn.

        A `repeated` face is stored once for all its copies. Words that come nearer to the trim
        than `safe_margin` are an error. A `described` face gives its words, and is tagged so.
        """
        self._report.face = face
        if (plan := self._plan(face, bleed, safe_margin, repeated)) is None:
            return []
        ops = plan.ops(face)
        if repeated:
            ops = self._surface.form(ops, plan.trim.inset(-bleed).edges).ops
        top, widgets = self._surface.page_height - top, self._labelled(plan, face)
        if angle or widgets:
            turn = Matrix.turn(angle)
            turned = turn.around(plan.trim)
            placed = turn._replace(e=left - turned.x, f=top - turned.top)
            ops = placed.applied(ops)
        else:
            ops = f"{_moved_to(left, top - plan.trim.height)}{ops}Q"
        words = self._add(ops, plan, face, described=described)
        for widget in widgets:
            self._form.add(widget, placed, form_prefix)
        return words

    def draw_part(
        self, face: Face, window: Box, placed: Matrix, *, bleed: float, described: bool
    ) -> list[Words]:
        """What lies in a window on it. A form field cannot be cut, so it is only pictured."""
        self._report.face = face
        if (plan := self._plan(face, bleed, 0, repeated=True)) is None:
            return []
        ops = plan.ops(face)
        filled = (it for it in plan.widgets if it.style or it.checked)
        ops += "".join(it.matrix.applied(it.appearance) for it in filled)
        ops = placed.applied(clipped(rectangle(*window.inset(-bleed)), ops))
        return self._add(ops, plan, face, described=described)

    def _add(self, ops: str, plan: FacePlan, face: Face, *, described: bool) -> list[Words]:
        if not described:
            self._surface.add(ops)
            return []
        words = [it for _, read in plan.words for it in read(face) if it]
        alt = "\n".join(map(spoken, words)).strip() or face.name or face.layout.name
        with self._surface.tagger.within(Tag("Figure", alt=alt)):
            self._surface.add(ops)
        return words

    def _labelled(self, plan: FacePlan, face: Face) -> list[Widget]:
        if not plan.widgets:
            return []
        texts = [PlacedWords(box, " ".join(map(spoken, words(face)))) for box, words in plan.words]
        labels = field_labels(plan.widgets, texts, rtl=self._resources.rtl)
        return [replace(it, label=label) for it, label in zip(plan.widgets, labels, strict=True)]

    def likeness(self, face: Face) -> str:
        """The face's drawing from its bottom left corner, with no field to type in."""
        if (plan := self._plan(face, 0, 0, repeated=True)) is None:
            return ""
        return plan.ops(face)

    def elements(self, face: Face) -> list[tuple[Element, Box, FacePen]]:
        """Those of its likeness, with their boxes, and pens that read this face's own words."""
        plan = self._plan(face, 0, 0, repeated=True)
        return [
            (
                element,
                box,
                replace(pen, scope=FieldValues(face.layout, face.fields, pen.scope.record)),
            )
            for element, box, pen in (plan.elements if plan else ())
        ]

    def _plan(
        self, face: Face, bleed: float, safe_margin: float, repeated: bool
    ) -> FacePlan | None:
        plans = self._plans.get((face.layout, bleed, safe_margin))
        if plans is None:
            plans = self._plans[face.layout, bleed, safe_margin] = _Plans()
        if known := plans.by_key.get(plans.key(face)):
            return known if known.is_stored else self._stored(known)
        with self._report.catching():
            scope = FieldValues(face.layout, face.fields)
            plan = FacePlan(Box(0, 0, *scope.size()), bleed, safe_margin)
            self._lay_out(face, scope, plan)
            # The next face with the same fault must be told of it at its own line.
            if not plan.faults.failed:
                plans.keep(plan, face, scope)
            self._report.extend(plan.faults.problems)
            return self._stored(plan) if repeated else plan
        return None

    def _lay_out(self, face: Face, scope: FieldValues, plan: FacePlan) -> None:
        resources = self._resources
        for placeholder in face.layout.required:
            if placeholder.name not in face.fields:
                plan.faults.extend(scope.unknown(placeholder).problems)
        pen = FacePen(resources, plan, face, scope, resources.rtl, resources.low_ink)
        if face.layout.outline == "ellipse":
            enclose(Outline("ellipse"), plan.trim, 0, pen)
        for element, its_pen in shown(face.layout.elements, pen):
            place_freely(element, plan.trim, its_pen)
        for fold in folds_of(scope):
            x, y, _, _ = plan.trim.part(fold.offset, fold.offset, 0, 0, resources.rtl)
            vertical = fold.direction == "vertical"
            ends = [(x, 0), (x, plan.trim.height)] if vertical else [(0, y), (plan.trim.width, y)]
            pen.add(paint(polyline(ends), None, resources.theme.colors["muted"], 0.4, FOLD_DASH))
        plan.steps = _joined(plan.steps, rectangle(*plan.trim.inset(-plan.bleed)))

    def _stored(self, plan: FacePlan) -> FacePlan:
        """Puts the artwork into forms, which pay for their bytes from the second use on."""
        edges = plan.trim.inset(-plan.bleed).edges
        plan.steps = [
            self._surface.form(step, edges).ops if isinstance(step, str) else step
            for step in plan.steps
        ]
        plan.is_stored = True
        return plan


@lru_cache(maxsize=256)
def _moved_to(x: float, y: float) -> str:
    """Every sheet of a deck has the same few places."""
    return f"q 1 0 0 1 {number(x)} {number(y)} cm "


def _joined(steps: list[str | Slot], edge: str) -> list[str | Slot]:
    """Each run of artwork as one step, cut off where the bleed ends."""
    joined: list[str | Slot] = []
    for is_artwork, run in groupby(steps, key=lambda step: isinstance(step, str)):
        alike = list(run)
        joined += [clipped(edge, "".join(map(str, alike)))] if is_artwork else alike
    return joined
