"""What a referee decides when someone fouls."""

from typing import Literal

from rulesets.text import Text
from rulesets.validation import Model

Penalty = Literal["chonbo", "dead_hand", "fine", "no_penalty"]

# Staff search by these too, and parlors differ on the name.
PENALTIES: dict[Penalty, Text] = {
    "chonbo": Text("チョンボ（錯和）", "Chonbo"),
    "dead_hand": Text("アガリ放棄（和了放棄）", "Dead hand"),
    "fine": Text("罰符", "Fine"),
    "no_penalty": Text("罰則なし", "No penalty"),
}


class Ruling(Model):
    penalty: Penalty
    situation: Text
    note: Text | None = None

    @property
    def penalty_label(self) -> Text:
        return PENALTIES[self.penalty]
