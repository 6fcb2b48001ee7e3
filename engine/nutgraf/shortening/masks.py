"""Sets of tokens as the bits of an integer, which makes trying many versions cheap."""

from collections.abc import Iterable, Sequence

import numpy as np

from nutgraf.arrays import Floats


def mask_of(indices: Iterable[int]) -> int:
    mask = 0
    for index in indices:
        mask |= 1 << index
    return mask


class Places:
    """Where each of a sentence's keys, tags or labels stands."""

    def __init__(self, values: Iterable[str]) -> None:
        masks: dict[str, int] = {}
        for index, value in enumerate(values):
            masks[value] = masks.get(value, 0) | 1 << index
        self._masks = masks

    def of(self, *values: str) -> int:
        masks, union = self._masks, 0
        for value in values:
            if value in masks:
                union |= masks[value]
        return union


def indices_of(mask: int) -> list[int]:
    indices = []
    while mask:
        lowest = mask & -mask
        indices.append(lowest.bit_length() - 1)
        mask ^= lowest
    return indices


def run(first: int, last: int) -> int:
    """The tokens from `first` to `last`, both included."""
    return (1 << last + 1) - (1 << first) if last >= first else 0


def first_of(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def last_of(mask: int) -> int:
    return mask.bit_length() - 1


def bits_of(masks: Sequence[int], size: int) -> Floats:
    """A row for each mask, with 1 at each of its tokens."""
    width = size // 8 + 1
    packed = np.frombuffer(b"".join(mask.to_bytes(width, "little") for mask in masks), np.uint8)
    bits = np.unpackbits(packed.reshape(-1, width), axis=1, count=size, bitorder="little")
    return bits.astype(np.float32)
