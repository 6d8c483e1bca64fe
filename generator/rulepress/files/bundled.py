"""Where the games and templates that come with Rulepress are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_CHECKOUT = _PACKAGE.parent.parent
# A wheel carries both folders inside the package; a checkout has them at its top.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _CHECKOUT

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
