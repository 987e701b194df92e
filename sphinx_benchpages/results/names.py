"""Names that are safe to publish. Harnesses often name a model by its path or address."""

from __future__ import annotations

import re
from functools import lru_cache

from ..files.text import one_line

_PATH = re.compile(
    r"^(?:/|\\\\|(?:~\w*|\.\.?|[A-Za-z]:|\$\{?\w+\}?)[/\\])|(?<!\s)//|/(?:\.\.?|~|[A-Z]:)[/\\]"
)
_HUB_CACHE = re.compile(r"models--([^/]+?)--([^/]+)/snapshots/")


@lru_cache(maxsize=2**14)
def public_name(name: str) -> str:
    """The last part of a path or an address, and any other name as it is."""
    name = one_line(name)
    if not _PATH.search(name):
        return name
    path = re.sub(r"^\w+://[^/]*|[?#].*", "", name.replace("\\", "/"))
    if cached := _HUB_CACHE.search(path):
        return f"{cached[1]}/{cached[2]}"
    return path.rstrip("/.~").rpartition("/")[2]


def hub_name(name: str) -> str:
    """Mark as a path what cannot be ``organisation/model``, for `public_name` to shorten."""
    is_path = name.count("/") > 1 or name.endswith("/") or "\\" in name
    return f"./{name}" if is_path and not _PATH.search(name) else name
