"""What an element draws with, and the plan of a face that its drawing adds to."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from rulepress.compose.palette import WHITE, contrast, resolve_color
from rulepress.compose.pieces.faces import Face, Words
from rulepress.compose.pieces.field_values import FieldValues
from rulepress.compose.pieces.offsets import SLACK
from rulepress.compose.theme import Theme
from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.lengths import MM, Length
from rulepress.definition.layouts.placeholders import Template
from rulepress.diagnostics import Location, Report
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import Scalar
from rulepress.press.faces.drawing.shapes import Shape, reaches_outside
from rulepress.press.pdf.form_fields import Widget
from rulepress.press.pdf.geometry import UNMOVED, Box, Matrix
from rulepress.press.pdf.surface import Surface
from rulepress.press.pictures.art import Art

LEAST_CONTRAST = 2.5
BYTES_A_STEP = 40

Slot: TypeAlias = Callable[[Face], str]
"""Draws what differs between the faces that share a plan."""


@dataclass(frozen=True, slots=True)
class FaceResources:
    """What all the faces in one PDF share."""

    surface: Surface
    theme: Theme
    report: Report
    folder: Folder | None
    language: str
    rtl: bool
    low_ink: bool
    least_dpi: int
    hyphenates: bool
    art: dict[str, Art] = field(default_factory=dict)
    warned: set[Hashable] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Ground:
    """A filled area. Whatever is drawn on it has to read on its colour."""

    box: Box
    color: str
    is_printed: bool


@dataclass(slots=True)
class FacePlan:
    """A face laid out, ready for every face that differs from it only in its words."""

    trim: Box
    bleed: float
    safe_margin: float
    steps: list[str | Slot] = field(default_factory=list)
    widgets: list[Widget] = field(default_factory=list)
    words: list[tuple[Box, Callable[[Face], Sequence[Words]]]] = field(default_factory=list)
    """Where it has words, and what they are on each face."""
    grounds: list[Ground] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    faults: Report = field(default_factory=Report)
    elements: "list[tuple[Element, Box, FacePen]]" = field(default_factory=list)
    """Each that it shows, in the order of drawing, with its box."""
    is_stored: bool = False
    is_overfull: bool = False
    """Reported already, so the words that it pushes off the face need no message of their own."""

    def ops(self, face: Face) -> str:
        return "".join([step if isinstance(step, str) else step(face) for step in self.steps])


@dataclass(frozen=True, slots=True)
class FacePen:
    resources: FaceResources
    plan: FacePlan
    face: Face
    scope: FieldValues
    mirrored: bool
    low_ink: bool
    matrix: Matrix = UNMOVED
    opacity: float = 1

    def add(self, ops: str) -> None:
        if ops:
            self.note_work(ops)
            self.plan.steps.append(self.wrapped(ops))

    def note_work(self, ops: str) -> None:
        self.scope.reads.step(self.face.layout.at, len(ops) // BYTES_A_STEP)

    def wrapped(self, ops: str) -> str:
        if self.opacity < 1:
            ops = f"q {self.resources.surface.opacity(self.opacity)}{ops}Q\n"
        return self.matrix.applied(ops)

    def add_widget(self, widget: Widget) -> None:
        self.plan.widgets.append(replace(widget, matrix=self.matrix))

    def note_words(self, box: Box, words: Callable[[Face], Sequence[Words]]) -> None:
        self.plan.words.append((self.matrix.around(box), words))

    def note_fields(self, first: int, box: Box, spoken: Template | None) -> None:
        """An element has drawn the plan's widgets from `first` on. Inner elements come first."""
        name, widgets = self.name(spoken), self.plan.widgets
        for index, widget in enumerate(widgets[first:], first):
            label = ", ".join(filter(None, (name, widget.label)))
            widgets[index] = replace(
                widget, label=label, area=widget.area or self.matrix.around(box)
            )

    def points(self, length: Length | None, whole: float = 0, default: float = 0) -> float:
        return default if length is None else self.scope.points(length, whole)

    def type_points(self, length: Length | None, default: float, whole: float = 0) -> float:
        """For type and lines, where a bare number counts points."""
        return default if length is None else max(0, self.scope.points(length, whole, unit=1))

    def name(self, template: Template | None, default: str = "") -> Scalar:
        return self.scope.plain(template) if template else Scalar(default)

    def color(self, template: Template | None, default: str = "") -> str | None:
        if not (template or default):
            return None
        return resolve_color(self.name(template, default), self.resources.theme.colors)

    def ink(self, template: Template | None, box: Box, default: str = "") -> str:
        """The colour of words or lines here: the one asked for, else one that reads well."""
        chosen, ink = self.color(template, default), self.resources.theme.colors["ink"]
        if chosen and not self.resources.low_ink:
            return chosen
        middle = self.matrix.around(box.centred(box.width / 2, box.height / 2))
        ground = next((g for g in reversed(self.plan.grounds) if g.box.holds(middle)), None)
        if ground is None:
            return chosen or ink
        if ground.is_printed:
            return chosen or max(ink, WHITE, key=lambda each: contrast(each, ground.color))
        if chosen and contrast(chosen, WHITE) >= min(
            LEAST_CONTRAST, contrast(chosen, ground.color)
        ):
            return chosen
        return ground.color if contrast(ground.color, WHITE) >= 2 * LEAST_CONTRAST else ink

    def shape_under(self, box: Box) -> Shape | None:
        """The last one drawn that the box lies on, if words could fit the box and not the shape."""
        bounds = self.matrix.around(box)
        shape = next((it for it in reversed(self.plan.shapes) if it.bounds.holds(bounds)), None)
        return shape if shape and reaches_outside(box, self.matrix, shape) else None

    def bled(self, box: Box) -> Box:
        """The box, with each side that lies on the trim moved out into the bleed."""
        if not self.plan.bleed:
            return box
        inside = self.plan.trim.inset(SLACK)

        def reach(side: Box) -> float:
            at = self.matrix.around(side)
            beyond = at.right < inside.x or at.x > inside.right
            return -self.plan.bleed * (beyond or at.top < inside.y or at.y > inside.top)

        return box.padded(
            reach(Box(box.x, box.top, box.width, 0)),
            reach(Box(box.right, box.y, 0, box.height)),
            reach(Box(box.x, box.y, box.width, 0)),
            reach(Box(box.x, box.y, 0, box.height)),
        )

    def too_large(self, at: Location, what: str, excess: float, way: str) -> None:
        if excess > SLACK:
            message = f"{what} of {piece_name(self.face)} is {millimetres(excess)} too {way}"
            hint = "give it a larger box or a larger piece, or put less in it"
            self.plan.faults.error(at, message, hint, code="overflow")
            self.plan.is_overfull = True


def piece_name(face: Face) -> str:
    return f"'{face.name}'" if face.name else f"a '{face.layout.name}'"


def millimetres(points: float) -> str:
    return f"{max(0.1, points / MM):.1f} mm"
