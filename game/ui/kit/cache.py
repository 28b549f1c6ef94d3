"""Remembering pictures by the arguments that painted them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
OVERHEAD = 1024  # bytes charged for each entry, so that tiny pictures are limited too


def cached_picture(megabytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Like `lru_cache`, but limited by memory. The pictures are shared: copy before changing."""

    def decorate(paint: Callable[P, Surface]) -> Callable[P, Surface]:
        pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        used = 0

        @wraps(paint)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
            nonlocal used
            key = (args, *kwargs.items())
            if (picture := pictures.get(key)) is not None:
                pictures.move_to_end(key)
                return picture
            picture = pictures[key] = paint(*args, **kwargs)
            used += _weight(picture)
            while used > megabytes * 2**20 and len(pictures) > 1:
                used -= _weight(pictures.popitem(last=False)[1])
            return picture

        return remembered

    return decorate


def _weight(picture: Surface) -> int:
    return picture.width * picture.height * 4 + OVERHEAD
