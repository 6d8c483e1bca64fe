"""Problems in a user's files: where they are, why, and the way out."""

from rulepress.diagnostics.problems import ContentError, Location, Problem, Report, UsageError
from rulepress.diagnostics.progress import tracked
from rulepress.diagnostics.suggestions import did_you_mean, one_of, unknown_name

__all__ = [
    "ContentError", "Location", "Problem", "Report", "UsageError", "did_you_mean", "one_of",
    "tracked", "unknown_name",
]  # fmt: skip
