"""Time `judge` beside mahjong's HandCalculator on the same four-player hands.

    python -m tests.rules.bench_judge PATH/TO/judge-tenhou.jsonl

Each side gets its input objects ready-made. `judge` still reads its tiles from text inside the timing.
"""

import argparse
import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rulesets import JudgeInput, judge, parse, preset
from tests.rules.oracle import calculator_call

ROUNDS = 9


def seconds_for(calls: list[Callable[[], object]]) -> float:
    start = time.process_time()
    for call in calls:
        call()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("vectors", type=Path)
    calls: dict[str, list[Callable[[], object]]] = {"judge": [], "HandCalculator": []}
    for line in parser.parse_args().vectors.read_text(encoding="utf-8").splitlines():
        request = json.loads(line)["input"]
        rules = preset(request.pop("ruleset"))
        claim = parse(JudgeInput, request)
        calls["judge"].append(partial(judge, rules, claim))
        calls["HandCalculator"].append(calculator_call(claim))

    # The two take turns and each keeps its best round, so that a busy machine slows both alike.
    rounds = [{name: seconds_for(side) for name, side in calls.items()} for _ in range(ROUNDS)]
    rates = {name: len(side) / min(timings[name] for timings in rounds) for name, side in calls.items()}
    for name, rate in rates.items():
        cold = len(calls[name]) / rounds[0][name]
        print(f"{name}: {rate:,.0f} hands a second ({cold:,.0f} in the first round, with empty caches)")
    print(f"ratio: {rates['judge'] / rates['HandCalculator']:.2f} on {len(calls['judge']):,} hands")


if __name__ == "__main__":
    main()
