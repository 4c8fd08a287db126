"""Counts the ways to split a set of cards into hands, for every set at once. A set is a bit mask.

For each holder, count its possible hands inside every set (subset sums). The product over holders counts
the ways to pick one hand each inside a set, overlaps allowed, and inclusion-exclusion keeps the picks that
cover the set. If the set is just as large as the hands together, a cover has no overlap: it is a deal.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[np.int32]
Table = NDArray[np.unsignedinteger[Any]]
# Two holders with fewer pairs of hands than this are quicker to count pair by pair.
PAIRS = 30_000


@cache
def of_size(bits: int, size: int) -> Masks:
    return np.array([sum(one) for one in combinations([1 << bit for bit in range(bits)], size)], np.int32)


def splits(hands: Sequence[Masks], bits: int) -> Table:
    """By set: the ways to give each holder one of its hands. Only sets of the right size may be read."""
    if len(hands) == 2 and len(hands[0]) * len(hands[1]) < PAIRS:
        # Unions that overlap are smaller, and are never read.
        return np.bincount((hands[0][:, None] | hands[1]).ravel(), minlength=1 << bits).astype(np.uint32)
    *_, product = _products(hands, bits)
    return _transform(product, np.subtract).ravel()


def growing_splits(hands: Sequence[Masks], bits: int) -> list[Table]:
    """`splits` for the first holder, the first two, and so on."""
    return [_transform(product.copy(), np.subtract).ravel() for product in _products(hands, bits)]


def _products(hands: Sequence[Masks], bits: int) -> Iterator[Table]:
    # Sums may wrap round on the way: the result is exact as long as it fits, so narrow integers will do.
    sizes = [int(masks[0]).bit_count() for masks in hands]
    kind = np.min_scalar_type(factorial(sum(sizes)) // prod(map(factorial, sizes)))
    product: Table | None = None
    for masks in hands:
        table = np.zeros(1 << bits, kind)
        table[masks] = 1
        sums = _transform(table.reshape(1 << bits // 2, -1), np.add)
        product = sums if product is None else np.multiply(product, sums, out=sums)
        yield product


def _transform(table: Table, combine: np.ufunc) -> Table:
    """Fold each set into those with one more card. It spoils the table, and returns it transposed.

    NumPy is slow over short strides, so the low bits are turned into high ones half way.
    """
    return _fold_rows(_fold_rows(table, combine).T.copy(), combine)


def _fold_rows(table: Table, combine: np.ufunc) -> Table:
    stride = table.shape[1]
    while stride < table.size:
        pairs = table.reshape(-1, 2, stride)
        larger = pairs[:, 1]
        combine(larger, pairs[:, 0], out=larger)
        stride *= 2
    return table
