"""Trains the models again from `training/data`: `python -m training [MODEL ...]`."""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

# The models of one stage train side by side, on a core each. The scorer learns from what the others give.
_STAGES = (("encoder", "tagger"), ("scorer",))
# One thread also keeps the arithmetic, and so the weights, the same from run to run.
_PROGRAM = """
import torch
torch.set_num_threads(1)
torch.set_flush_denormal(True)
from training.{} import train
train()
"""


def _train(model: str) -> None:
    subprocess.run([sys.executable, "-c", _PROGRAM.format(model)], check=True)


def main() -> None:
    known = [model for stage in _STAGES for model in stage]
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("models", nargs="*", metavar="MODEL", help=f"of {', '.join(known)}; default: all")
    wanted = parser.parse_args().models or known
    if unknown := set(wanted).difference(known):
        parser.error(f"there is no model {min(unknown)}")
    for stage in _STAGES:
        with ThreadPoolExecutor() as pool:
            list(pool.map(_train, [model for model in stage if model in wanted]))


if __name__ == "__main__":
    main()
