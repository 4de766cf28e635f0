"""Strict models, and pydantic's complaints reworded for people."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from rulesets.errors import RuleError
from rulesets.text import Text

# With these bounds and those of the schema, every result fits a 32-bit integer.
MAX_SCORE = 1_000_000
MAX_CHIPS = 10_000
MAX_HANDS = 100
MAX_STICKS = 1000

Score = Annotated[int, Field(ge=-MAX_SCORE, le=MAX_SCORE)]
Seat = Annotated[int, Field(ge=0, le=3)]


class Model(BaseModel):
    # Validators are built on first use, which keeps importing the package cheap.
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)


AnyModel = TypeVar("AnyModel", bound=Model)

_NOT_A_LIST = Text("リストで指定してください", "must be a list")
_NOT_AN_OBJECT = Text("項目名と値の組で指定してください", "must be an object of keys and values")
UNKNOWN_KEY = Text("この項目はありません", "is not a known key")
_NOT_VALID = Text("値が正しくありません", "is not valid")
_COMPLAINTS = {
    "missing": Text("入力してください", "is required"),
    "extra_forbidden": UNKNOWN_KEY,
    "unexpected_keyword_argument": UNKNOWN_KEY,
    "int_type": Text("整数で入力してください", "must be a whole number"),
    "bool_type": Text("true か false で指定してください", "must be true or false"),
    "string_type": Text("文字列で指定してください", "must be text"),
    "list_type": _NOT_A_LIST,
    "tuple_type": _NOT_A_LIST,
    "model_type": _NOT_AN_OBJECT,
    "dataclass_type": _NOT_AN_OBJECT,
    "literal_error": Text("{expected} のどれかを指定してください", "must be {expected}"),
    "greater_than_equal": Text("{ge:,}以上にしてください", "must be at least {ge:,}"),
    "less_than_equal": Text("{le:,}以下にしてください", "must be at most {le:,}"),
    "multiple_of": Text("{multiple_of:,}の倍数にしてください", "must be a multiple of {multiple_of:,}"),
    "too_short": Text("{min_length}個以上必要です", "needs at least {min_length} entries"),
    "too_long": Text("{max_length}個までです", "takes at most {max_length} entries"),
    "blank": Text("空にはできません", "must not be empty"),
    "control_character": Text(
        "改行や制御文字は使えません", "must not hold a line break or a control character"
    ),
    "string_too_long": Text("{max_length}文字までです", "takes at most {max_length} characters"),
    "string_pattern_mismatch": Text("{pattern} の形にしてください", "must match {pattern}"),
}


def parse(model: type[AnyModel], data: object, *, code: str = "invalid_input") -> AnyModel:
    """Validate decoded JSON or TOML, refusing the first fault as a RuleError with `code`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key also makes the right one missing, and the misspelling is the better clue.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise fault_in(_field_of(fault), _complaint(fault), code) from error


def fault_in(field: str | None, complaint: Text, code: str = "invalid_input") -> RuleError:
    """A refusal whose message begins with the key at fault."""
    text = Text(f"{field or '入力'}: {complaint.ja}。", f"{field or 'The input'} {complaint.en}.")
    return RuleError(code, text, field)


def _field_of(fault: ErrorDetails) -> str | None:
    """The dotted path of the key; a bad entry in a list of numbers is the list's fault."""
    path = list(fault["loc"])
    if path and isinstance(path[-1], int):
        path.pop()
    return ".".join(map(str, path)) or None


def _complaint(fault: ErrorDetails) -> Text:
    template = _COMPLAINTS.get(fault["type"], _NOT_VALID)
    context = fault.get("ctx", {})
    return Text(template.ja.format(**context).replace("' or '", "', '"), template.en.format(**context))
