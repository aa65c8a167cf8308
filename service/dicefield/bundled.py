"""Where the frontend and the contract are: inside an installed wheel, or else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "files" if (_PACKAGE / "files").is_dir() else _PACKAGE.parents[1]

FRONTEND = _ROOT / "frontend" / "src"
CONTRACT = _ROOT / "openapi.yaml"
