"""A hash table from 64-bit keys to row numbers, in one array that can be memory-mapped."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, ranges
from linker.core.jit import jit
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise

_SLOTS_PER_KEY = 1.6
_GROUP_SALT = np.uint64(0xD6E8FEB86659FD93)  # not the multiplier of tokens' hashes, which it would undo


# Gives an array of zeros with a length and a dtype, as `np.zeros` does.
Allocate = Callable[[int, type], Array]


class Found(NamedTuple):
    anchor: Array  # int64 id, or -1
    continues: Array  # false only if no longer anchor starts with the phrase


class KeyIndex:
    """Open addressing. A slot is the key and `2 · (row + 1) + continues`; 0 marks a free one."""

    def __init__(self, slots: Array) -> None:
        self.slots = slots.view()
        self.slots.flags.writeable = False

    @staticmethod
    def of(
        keys: Sequence[Array], prefixes: Sequence[Array] = (), allocate: Allocate = np.zeros
    ) -> "KeyIndex":
        """Number the keys in order, through all the arrays. Of equal keys the first is kept."""
        entries = sum(map(len, keys)) + sum(map(len, prefixes))
        slots = allocate(2 * (int(entries * _SLOTS_PER_KEY) + 1), np.uint64)
        done = 0
        for part in keys:
            _insert(slots, part, 2 * np.arange(done + 1, done + len(part) + 1, dtype=np.uint64))
            done += len(part)
        for part in prefixes:
            _insert(slots, part, np.ones(len(part), np.uint64))
        return KeyIndex(slots)

    @staticmethod
    def of_anchors(batches: Iterable[Sequence[str]], allocate: Allocate = np.zeros) -> "KeyIndex":
        """Index anchors by their texts."""
        keys = list(map(keys_and_prefixes, batches))
        return KeyIndex.of([whole for whole, _ in keys], [prefixes for _, prefixes in keys], allocate)

    def find(self, keys: Array) -> Found:
        entries = np.empty(len(keys), np.int64)
        _find(self.slots, keys, entries)
        return Found((entries >> 1) - 1, (entries & 1).astype(np.bool_))

    def find_anchors(self, phrases: Phrases) -> Found:
        return self.find(phrases.key)


def keys_and_prefixes(anchors: Sequence[str]) -> tuple[Array, Array]:
    """The key of each anchor, and those of all their shorter beginnings. Sorted anchors have the fewest."""
    whole = Phrases.whole(tokenise(anchors))
    bounds, lengths = ranges(np.ones_like(whole.length), np.maximum(whole.length, 1))
    starts = np.sort(Phrases.of(whole.tokens, np.repeat(whole.first, np.diff(bounds)), lengths).key)
    return whole.key, starts[np.diff(starts, prepend=~starts[:1]) != 0]


def first_equal(keys: Array, groups: Array) -> Array:
    """For each of these hashes, the first place that has it in the same group. The time is linear."""
    keys = keys + groups.astype(np.uint64) * _GROUP_SALT
    return KeyIndex.of([keys]).find(keys).anchor


@jit
def _home(size: int, key: np.uint64) -> int:
    return 2 * int(np.int64(((key >> np.uint64(32)) * np.uint64(size // 2)) >> np.uint64(32)))


@jit
def _insert(slots: Array, keys: Array, entries: Array) -> None:
    for row in range(len(keys)):
        slot = _home(len(slots), keys[row])
        while slots[slot + 1] and slots[slot] != keys[row]:
            slot = slot + 2 if slot + 2 < len(slots) else 0
        slots[slot] = keys[row]
        if slots[slot + 1] < 2 or entries[row] == 1:
            slots[slot + 1] |= entries[row]


@jit
def _find(slots: Array, keys: Array, entries: Array) -> None:
    size = len(slots)
    for chunk in range(0, len(keys), 256):
        rows = range(chunk, min(chunk + 256, len(keys)))
        # A first pass with no branch lets the processor wait for many cache misses at once.
        for row in rows:
            entries[row] = slots[_home(size, keys[row]) + 1]
        for row in rows:
            slot = _home(size, keys[row])
            while entries[row] and slots[slot] != keys[row]:
                slot = slot + 2 if slot + 2 < size else 0
                entries[row] = slots[slot + 1]
