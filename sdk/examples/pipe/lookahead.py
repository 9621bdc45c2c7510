#!/usr/bin/env python3
"""Plays a few turns by trying every step in a clone of the world, and then taking the best.

Build the pack in this folder first, and have `spinneret` on the PATH.
"""
import json
import subprocess
from pathlib import Path
from typing import Any

Report = dict[str, Any]
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Game:
    def __init__(self) -> None:
        command = ["spinneret", "pipe", "--pack", str(Path(__file__).parent)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, do: str, **details: object) -> Report:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"do": do, **details}), file=self.process.stdin, flush=True)
        reply: Report = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply

    def walk(self, now: Report, step: tuple[int, int]) -> Report:
        target = [now["at"][0] + step[0], now["at"][1] + step[1]]
        return self.ask("act", world=now["world"], action="walking:walk", target=target)

    def foresee(self, now: Report, step: tuple[int, int]) -> Report:
        future = self.walk(self.ask("clone", world=now["world"]), step)
        self.ask("drop", world=future["world"])
        return future


def worth(future: Report) -> tuple[bool, int, int]:
    """Stay healthy, and otherwise head east."""
    return future["accepted"], future["gauges"]["combat:health"], future["at"][0]


def main() -> None:
    game = Game()
    now = game.ask("new", seed=7)
    while now["playing"] and now["turn"] < 10:
        futures = {step: game.foresee(now, step) for step in STEPS}
        best = max(STEPS, key=lambda step: worth(futures[step]))
        now = game.walk(now, best)
        assert now["hash"] == futures[best]["hash"], "a clone plays exactly as its original does"
        print(f"turn {now['turn']}: at {now['at']}, with {len(now['enemies'])} enemies in sight")
    game.process.communicate()


if __name__ == "__main__":
    main()
