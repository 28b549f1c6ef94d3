"""Keeps the garbage collector from walking all that is loaded, in the middle of a frame."""

import gc


class Collector:
    def __init__(self) -> None:
        self._has_litter = False

    def hide_what_is_loaded(self) -> None:
        """What the last scene left is collected first, or it would be hidden and kept too."""
        if self._has_litter:
            gc.collect()
        gc.freeze()

    def show_everything(self) -> None:
        gc.unfreeze()
        self._has_litter = True
