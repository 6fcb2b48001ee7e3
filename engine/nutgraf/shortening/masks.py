"""Sets of tokens as the bits of an integer, which makes trying many versions cheap."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from nutgraf.arrays import Floats


def mask_of(indices: Iterable[int]) -> int:
    mask = 0
    for index in indices:
        mask |= 1 << index
    return mask


def masks_by_value(values: Iterable[str]) -> dict[str, int]:
    """For each value, the places where it stands."""
    masks: dict[str, int] = {}
    for index, value in enumerate(values):
        masks[value] = masks.get(value, 0) | 1 << index
    return masks


def union_of(masks: Mapping[str, int], values: Iterable[str]) -> int:
    union = 0
    for value in values:
        union |= masks.get(value, 0)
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
