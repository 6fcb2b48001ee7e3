"""Sets of tokens as the bits of an integer, which makes trying many versions cheap."""

from collections.abc import Iterable


def mask_of(indices: Iterable[int]) -> int:
    mask = 0
    for index in indices:
        mask |= 1 << index
    return mask


def indices_of(mask: int) -> list[int]:
    return [index for index, bit in enumerate(bin(mask)[:1:-1]) if bit == "1"]


def run(first: int, last: int) -> int:
    """The tokens from `first` to `last`, both included."""
    return (1 << last + 1) - (1 << first) if last >= first else 0


def first_of(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def last_of(mask: int) -> int:
    return mask.bit_length() - 1
