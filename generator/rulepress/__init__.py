"""Write a tabletop game once; print its kit and check its rules by playing them.

The names in `__all__` are the whole public API. Every submodule is private.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulepress.project.api import (
        Bot,
        BuildResult,
        CardsResult,
        CheckResult,
        ContentError,
        Example,
        ExportResult,
        Game,
        IllegalAnswerError,
        Location,
        OddsResult,
        Play,
        Problem,
        Question,
        SimulationResult,
        UsageError,
        View,
        build,
        cards,
        check,
        export,
        load,
        odds,
        resume,
        simulate,
        start,
        train,
    )
else:

    def __getattr__(name: str) -> object:
        # Imported late, so that a command pays only for the stages that it uses.
        if name not in __all__:
            raise AttributeError(f"module 'rulepress' has no attribute '{name}'")
        from rulepress.project import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Bot",
    "BuildResult",
    "CardsResult",
    "CheckResult",
    "ContentError",
    "Example",
    "ExportResult",
    "Game",
    "IllegalAnswerError",
    "Location",
    "OddsResult",
    "Play",
    "Problem",
    "Question",
    "SimulationResult",
    "UsageError",
    "View",
    "build",
    "cards",
    "check",
    "export",
    "load",
    "odds",
    "resume",
    "simulate",
    "start",
    "train",
]
