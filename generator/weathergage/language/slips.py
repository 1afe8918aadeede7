"""Names that are probably one name, typed two ways. They are compared as `fold` gives them."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

_COUNTING = re.compile(r".*[0-9].*|[ivx]+|.{1,2}")  # "2nd", "III" and "B" tell names apart on purpose


def nearly_same(first: str, second: str) -> bool:
    """Whether two different names have the same words, or differ by one slip of the finger in one word."""
    ones, others = first.split(), second.split()
    if first == second or not first or not second:
        return False
    if "".join(ones) == "".join(others) or (set(ones) == set(others) and not any(map(str.isdigit, first))):
        return True
    differing = [pair for pair in zip(ones, others, strict=False) if pair[0] != pair[1]]
    if len(ones) != len(others) or len(differing) != 1 or any(map(_COUNTING.fullmatch, differing[0])):
        return False
    return _one_slip(*differing[0])


def near_pairs(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each name that is nearly the same as an earlier one, after that one. It does not try every pair."""
    seen: dict[str, str] = {}
    for name in names:
        tight = name.replace(" ", "")[:60]
        marks = [
            " ".join(sorted(set(name.split()))),
            tight,
            *(tight[:at] + tight[at + 1 :] for at in range(len(tight))),
        ]
        rivals = dict.fromkeys(seen[mark] for mark in marks if mark in seen)
        if earlier := next((rival for rival in rivals if nearly_same(rival, name)), None):
            yield earlier, name
        seen.update((mark, name) for mark in marks if mark not in seen)


def _one_slip(first: str, second: str) -> bool:
    """One letter added, dropped or changed, or two swapped."""
    start = next(at for at, pair in enumerate(zip_longest(first, second)) if pair[0] != pair[1])
    one, other = first[start:], second[start:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return swapped or one[1:] == other[1:] or one[1:] == other or one == other[1:]
