"""Let libsndfile read an MP3 file to its end.

It stops at the length given in a Xing header, which is wrong once files have been joined. With no
header it guesses from the file's size and first frame, which is wrong if the bit rate varies.
"""

import io
import re
from pathlib import Path
from typing import Any

_MOST_BYTES = 64_000_000  # far more than the longest recording that is taken
_BIT_RATES_APART = 64  # the highest is 56 times the lowest
_START = re.compile(rb"ID3|\xff[\xe0-\xff]")  # a tag, or a frame
_ID3_HEADER = 10  # bytes
_XING = re.compile(rb"(Xing|Info).{8}(?P<size>.{4})", re.DOTALL)
_XING_ENDS_BY = 54  # bytes into the first frame


def is_mp3(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_START.match(file.read(4)))


def whole(path: Path) -> io.BytesIO:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES)
    if data.startswith(b"ID3"):  # its size has seven bits in each byte
        size = sum(byte << 7 * place for place, byte in enumerate(data[9:5:-1]))
        data = data[_ID3_HEADER + size :]
    if xing := _XING.search(data, endpos=_XING_ENDS_BY):
        if int.from_bytes(xing["size"]) > 0.99 * len(data):
            return io.BytesIO(data)
        data = data.replace(xing[1], bytes(4), 1)
    return _Overstated(data)


class _Overstated(io.BytesIO):
    """Seems so large that the guess is never too short. Reading still stops at the real end."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._size = len(data)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        beyond = self._size * _BIT_RATES_APART if whence == io.SEEK_END else 0
        return super().seek(offset + beyond, whence)

    def readinto(self, buffer: Any) -> int:
        if self.tell() <= self._size:
            return super().readinto(buffer)
        buffer[:] = bytes(len(buffer))  # where the decoder looks for a closing tag
        return len(buffer)
