"""Trains the tagger that finds facts in messages."""

from training.stamps import Stamp

STAMP = Stamp(
    "tagger",
    inputs=(
        "training/data/dialogues/*.txt",
        "training/data/starter/messages.txt",
        "training/dialogues.py",
        "training/tuning.py",
        "training/tagger/*.py",
        "training/tagger/*.yaml",
        "memory/learning/tagger/layout.py",
        "memory/learning/tagger/network.py",
        "memory/learning/tagger/spans.py",
        "memory/learning/tagger/windows.py",
    ),
    outputs=("memory/learning/tagger/trained/*",),
)
# About 40 minutes on one core with bfloat16.
TOKENS = 3_200_000


def train(tokens: int = TOKENS) -> None:
    # Here, so that checking the stamp imports no torch.
    from training.tagger import calibrating, examples, fitting

    training, held_back = examples.split()
    fitting.fit(training, tokens)
    messages = calibrating.read(held_back)
    print(*calibrating.scores(messages, calibrating.calibrate(messages)), sep="\n")
    STAMP.write()
