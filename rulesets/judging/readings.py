"""The ways in which a hand and a winning tile can be read as sets, and the tiles that it waits on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rulesets.judging.division import Group, divide
from rulesets.judging.holding import Holding
from rulesets.judging.tiles import ORPHANS, playable_kinds


@dataclass(slots=True)
class Reading:
    """One division of a hand, and the group that the winning tile `completed`.

    A run is known by its lowest tile. A kan is among the triplets too.
    """

    holding: Holding
    win_tile: int
    groups: list[Group]
    completed: Group
    kinds: set[int]
    runs: list[int]
    pairs: list[int]
    triplets: set[int]
    concealed_triplets: set[int]
    kans: set[int]

    def without(self, groups: Iterable[Group]) -> "Reading":
        """This reading as if those sets were not in it, to learn whether a yaku rests on them."""
        runs, triplets = list(self.runs), set(self.triplets)
        for first, second, *_ in groups:
            if first == second:
                triplets.discard(first)
            else:
                runs.remove(first)
        concealed, kans = self.concealed_triplets & triplets, self.kans & triplets
        return replace(self, runs=runs, triplets=triplets, concealed_triplets=concealed, kans=kans)


def readings_of(holding: Holding, win_tile: int) -> list[Reading]:
    """Empty if the tile does not complete the hand."""
    concealed = sorted([*holding.concealed, win_tile])
    divisions = divide(concealed)
    if _is_seven_pairs(holding, concealed):
        divisions.append([[kind, kind] for kind in concealed[::2]])
    if not divisions and _wins_undivided(holding, concealed):
        return [_reading(holding, win_tile, [], completed=[win_tile])]
    return [
        _reading(holding, win_tile, groups, completed)
        for groups in divisions
        for completed in groups
        if win_tile in completed
    ]


def waits_of(holding: Holding) -> dict[int, list[Reading]]:
    """The readings for each tile that completes the hand. Nobody waits on the fifth copy of a tile."""
    candidates = (kind for kind in playable_kinds(holding.rules) if holding.tiles.count(kind) < 4)
    return {kind: readings for kind in candidates if (readings := readings_of(holding, kind))}


def _is_seven_pairs(holding: Holding, concealed: list[int]) -> bool:
    if holding.melds or concealed[::2] != concealed[1::2]:
        return False
    return len(set(concealed)) == 7 or holding.rules.hands.four_alike_as_pairs


def _wins_undivided(holding: Holding, concealed: list[int]) -> bool:
    """Kokushi, or four kans where they need no pair."""
    kans = sum(len(meld.tiles) == 4 for meld in holding.melds)
    return set(concealed) == ORPHANS or (kans == 4 and holding.rules.hands.fourth_kan_wins)


def _reading(holding: Holding, win_tile: int, concealed_groups: list[Group], completed: Group) -> Reading:
    groups = list(concealed_groups)
    runs, pairs, triplets, kans = [], [], set(), set()
    for group in concealed_groups:
        if len(group) == 2:
            pairs.append(group[0])
        elif group[0] == group[1]:
            triplets.add(group[0])
        else:
            runs.append(group[0])
    by_ron = completed.count(win_tile) == 3 and not holding.claim.tsumo
    concealed_triplets = triplets - {win_tile} if by_ron else set(triplets)
    for meld in holding.melds:
        groups.append(meld.tiles_34)
        lowest = meld.tiles_34[0]
        if meld.type == meld.CHI:
            runs.append(lowest)
            continue
        triplets.add(lowest)
        if meld.type == meld.KAN:
            kans.add(lowest)
        if not meld.opened:
            concealed_triplets.add(lowest)
    kinds = {*holding.tiles, win_tile}
    return Reading(
        holding, win_tile, groups, completed, kinds, runs, pairs, triplets, concealed_triplets, kans
    )
