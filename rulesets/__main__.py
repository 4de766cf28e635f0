"""Read one JSON request a line from standard input, and write one JSON answer a line."""

import argparse
import json
import sys
from typing import Any

from rulesets.errors import RuleError
from rulesets.files import preset
from rulesets.text import Text
from rulesets.verbs import VERBS, answer


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m rulesets", description=__doc__)
    parser.add_argument("verb", choices=VERBS)
    parser.add_argument("--language", choices=("en", "ja"), default="en", help="of messages (default: en)")
    arguments = parser.parse_args()
    # Bytes in and out, so that the encoding is UTF-8 whatever the console's is.
    for line in sys.stdin.buffer:
        if line.strip():
            reply = json.dumps(_reply(arguments.verb, line, arguments.language), ensure_ascii=False)
            sys.stdout.buffer.write(reply.encode(errors="backslashreplace") + b"\n")
            sys.stdout.buffer.flush()


def _reply(verb: str, line: bytes, language: str) -> dict[str, Any]:
    try:
        return answer(verb, _decode(line), preset, language)
    except RuleError as error:
        return error.as_json(language)


def _decode(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        text = Text(f"JSONとして読めません: {error}", f"The line is not valid JSON: {error}")
        raise RuleError("invalid_json", text) from error


if __name__ == "__main__":
    main()
