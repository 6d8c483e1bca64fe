"""The functions that only a game with a board has."""

from dataclasses import replace

from rulepress.rules.expressions.functions import Function
from rulepress.rules.program.types import DIRECTION, NUMBER, PLACE, all_different, list_of

_PLACES = list_of(PLACE)
_ROUTE = replace(_PLACES, is_sorted=True)
_SET = all_different(_ROUTE)
_SETS = replace(list_of(_SET), is_sorted=True)

_FROM = {"place": PLACE}
_WAY = _FROM | {"direction": DIRECTION}
_ENDS = _FROM | {"other": PLACE}
_STEPS = {"steps": NUMBER}
_THROUGH = {"through": _PLACES}
_AMONG = {"among": _PLACES}
_SEARCH = "(spend(routes.everywhere), routes.{})[1]"
"""However little a search finds, it may have gone over the whole board."""

# fmt: off
BOARD_FUNCTIONS = (
    Function("neighbours", _FROM, _SET, "routes.neighbours[place]",
             "The places one step from it, by any direction or link."),
    Function("around", {"places": _PLACES}, _SET, "spend(routes.around(places))",
             "The neighbours of any of them, but for those places themselves."),
    Function("ahead", _WAY | _STEPS, PLACE,
             "(routes.walk(place, direction, steps) or (place,))[-1]",
             "Where that many steps lead. It stops at the edge, and goes round a ring."),
    Function("walk", _WAY | _STEPS, _ROUTE, "routes.walk(place, direction, steps)",
             "Each place on the way there, in turn. Fewer than no steps go the other way."),
    Function("walk", _WAY | _STEPS | _AMONG, _ROUTE, "routes.walk(place, direction, steps, among)",
             "The same, passing over any place that is not among those."),
    Function("line", _WAY, _SET, "routes.line(place, direction)",
             "The places that lie that way, from the nearest to the edge."),
    Function("line", _WAY | _THROUGH, _SET, "routes.line_through(place, direction, through)",
             "The same, up to and including the first that is not one of those."),
    Function("lines", _FROM, _SETS, "routes.lines[place]",
             "The line in each direction that has one."),
    Function("lines", _FROM | _THROUGH, _SETS, "routes.lines_through(place, through)",
             "Those lines, each up to and including the first place that is not one of those."),
    Function("jumps", _FROM | {"over": _PLACES}, _SETS, "routes.jumps(place, over)",
             "The lines that pass over one or more of those, each as far as the place beyond."),
    Function("distance", _ENDS, NUMBER, _SEARCH.format("distance(place, other)"),
             "The fewest steps from one to the other. It is a fault if there is no way."),
    Function("distance", _ENDS | _THROUGH, NUMBER,
             _SEARCH.format("distance(place, other, through)"),
             "The same, with only those places between the two."),
    Function("path", _ENDS, _SET, _SEARCH.format("path(place, other)"),
             "The places of a shortest way, after the first. It is empty if there is no way."),
    Function("path", _ENDS | _THROUGH, _SET, _SEARCH.format("path(place, other, through)"),
             "The same, with only those places between the two."),
    Function("within", _FROM | _STEPS, _SET, _SEARCH.format("within(place, steps)"),
             "The other places that are at most so many steps away."),
    Function("within", _FROM | _STEPS | _THROUGH, _SET,
             _SEARCH.format("within(place, steps, through)"),
             "The same, with only those places on the way."),
    Function("connected", _FROM | _AMONG, _SET, _SEARCH.format("connected(place, among)"),
             "The place, and all that can be reached from it without leaving those."),
    Function("groups", _AMONG, _SETS, "routes.groups(among)",
             "Those places, divided into groups that hang together."),
)
# fmt: on
