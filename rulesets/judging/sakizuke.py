"""完全先付け: whichever tile of the wait comes, the hand must have a yaku that was already settled."""

from rulesets.judging.holding import Holding
from rulesets.judging.readings import Reading, waits_of
from rulesets.judging.tiles import TILES
from rulesets.judging.value import needs_another_yaku, yaku_of
from rulesets.judging.yaku import Yaku
from rulesets.text import Text, listed


def sakizuke_objection(holding: Holding) -> Text | None:
    """Why the hand may not win, naming each wait that is at fault; None if it may."""
    faults = []
    for kind, readings in waits_of(holding).items():
        doubts = [_doubt(yaku, reading) for reading in readings for yaku in yaku_of(reading)]
        if all(doubts):
            tile = TILES[kind].name
            why = listed(dict.fromkeys(filter(None, doubts))) if doubts else Text("役なし", "no yaku")
            faults.append(Text(f"{tile.ja}（{why.ja}）", f"{tile.en} ({why.en})"))
    if not faults:
        return None
    waits = listed(faults)
    return Text(
        f"完全先付けでは、どの待ちでも役が確定している必要があります。確定していない待ち: {waits.ja}。",
        f"Under sakizuke every wait needs a settled yaku. Not settled: {waits.en}.",
    )


def _doubt(yaku: Yaku, reading: Reading) -> Text | None:
    """Why a yaku that the reading has was not settled in advance; None if it was."""
    name = yaku.name
    if yaku.basis == "luck":
        return Text(f"{name.ja}は偶然役", f"{name.en} is luck")
    if needs_another_yaku(yaku, reading.holding):
        return Text(f"鳴いた{name.ja}には他の役が必要", f"open {name.en} needs another yaku")
    exposed = [meld.tiles_34 for meld in reading.holding.melds]
    if not exposed:
        return None
    completed_triplet = reading.completed.count(reading.win_tile) == 3
    if (
        yaku.basis == "value_tile"
        and completed_triplet
        and not yaku.holds(reading.without([reading.completed]))
    ):
        return Text(f"{name.ja}は晒したあとの後付け", f"{name.en} is completed only after a meld")
    if not yaku.holds(reading.without(exposed)) and yaku.holds(reading.without(exposed[:1])):
        return Text(f"{name.ja}に最初の晒しが絡んでいない", f"{name.en} does not use the first meld")
    return None
