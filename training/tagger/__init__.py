"""Trains the tagger that finds facts in messages."""

from training.stamps import Stamp

STAMP = Stamp(
    "tagger",
    inputs=(
        "training/data/dialogues/*.txt",
        "training/data/dialogues/more/*.txt",
        "training/data/dialogues/last/*.txt",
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
# About 45, 10 and 2 minutes on one core with bfloat16.
_FIRST_TOKENS, _SECOND_TOKENS, _LAST_TOKENS = 3_200_000, 850_000, 150_000
# The second stage repeats one in so many of the first's examples, and all of those that mend a weakness.
_REPEATED_ONE_IN = 5
# The last stage shows its few examples several times, among a sample of all the others.
_LAST_TIMES, _LAST_ONE_IN = 6, 7
_SECOND_PACE, _LAST_PACE = 0.5, 0.2


def train() -> None:
    first_stage()
    second_stage()
    last_stage()
    calibrate()


# The imports are inside the functions, so that checking the stamp imports no torch.
def first_stage() -> None:
    from training.tagger import examples, fitting

    fitting.fit(examples.split("*", with_starter=True)[0], _FIRST_TOKENS)


def second_stage() -> None:
    from training.tagger import examples, fitting

    first = enumerate(examples.split("*", with_starter=True)[0])
    repeated = [x for number, x in first if number % _REPEATED_ONE_IN == 0 or x.brief.startswith("mend-")]
    fitting.fit([*examples.split("more/*")[0], *repeated], _SECOND_TOKENS, _SECOND_PACE)


def last_stage() -> None:
    from training.tagger import examples, fitting

    earlier = [*examples.split("*", with_starter=True)[0], *examples.split("more/*")[0]]
    chosen = [*examples.split("last/*")[0] * _LAST_TIMES, *earlier[1::_LAST_ONE_IN]]
    fitting.fit(chosen, _LAST_TOKENS, _LAST_PACE)


def calibrate() -> None:
    from training.tagger import calibrating, examples

    messages = calibrating.read([*examples.split("*")[1], *examples.split("more/*")[1]])
    print(*calibrating.scores(messages, calibrating.calibrate(messages)), sep="\n")
    STAMP.write()
