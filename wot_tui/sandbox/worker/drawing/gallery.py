"""The pictures of one run, without blanks and repeats."""

import contextlib
import zlib
from collections.abc import Callable, Iterator

from PIL import Image

from wot_tui import limits
from wot_tui.sandbox.pictures import for_model, is_blank, opaque


class Gallery:
    def __init__(self) -> None:
        self.on_picture: Callable[[int, Image.Image], None] = lambda _slot, _image: None
        self.saw_blank = False
        self.closed = False
        self._seen: set[int] = set()

    @property
    def count(self) -> int:
        return len(self._seen)

    def add(self, image: Image.Image) -> None:
        if self.closed:
            return
        if not (image.width and image.height) or is_blank(image := opaque(image)):
            self.saw_blank = True
        elif (fingerprint := zlib.crc32(image.tobytes())) not in self._seen:
            # The last place goes to the latest picture, which in an animation is the finished one.
            self.on_picture(min(self.count, limits.RUN_PICTURES - 1), for_model(image))
            self._seen.add(fingerprint)

    @contextlib.contextmanager
    def looking_away(self) -> Iterator[None]:
        """For saving a picture that has been added already."""
        was_closed, self.closed = self.closed, True
        try:
            yield
        finally:
            self.closed = was_closed

    def notes(self) -> list[str]:
        if self.count <= limits.RUN_PICTURES:
            return []
        kept = f"the first {limits.RUN_PICTURES - 1} and the last"
        return [f"Of {self.count} pictures, {kept} were kept (limit: {limits.RUN_PICTURES})."]


gallery = Gallery()
