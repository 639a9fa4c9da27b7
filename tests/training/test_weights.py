"""The committed weights belong to the committed data and scripts."""

import importlib

import pytest
import torch

from memory.search.embedding import deltas
from training import dialogues
from training.stamps import ROOT, Stamp

MODELS = ("encoder", "scorer", "tagger")


def stamp_of(model):
    return importlib.import_module(f"training.{model}").STAMP


@pytest.mark.parametrize("model", MODELS)
def test_the_weights_were_made_from_this_data_and_these_scripts(model):
    assert stamp_of(model).holds(), f"Run `make train ARGS={model}`, and commit what it writes."


def test_a_stamp_notices_another_input():
    stamp = stamp_of("encoder")
    assert not Stamp(stamp.model, (*stamp.inputs, "README.md"), stamp.outputs).holds()


def test_the_weights_stay_small():
    paths = [path for model in MODELS for each in stamp_of(model).outputs for path in ROOT.glob(each)]
    assert sum(path.stat().st_size for path in paths) <= 20_000_000


def test_a_delta_gives_the_tuned_model_back(tmp_path):
    torch.manual_seed(1)
    model = torch.nn.Linear(64, 64)
    base = {name: each.clone() for name, each in model.state_dict().items()}
    tuned = {name: each + 0.01 * torch.randn_like(each) for name, each in base.items()}
    deltas.save(tmp_path / "delta.npz", base, tuned)
    deltas.merge(tmp_path / "delta.npz", model)
    assert torch.equal(model.bias, tuned["bias"])
    assert (model.weight - tuned["weight"]).std() < 0.002


def test_marks_come_off_and_say_where_they_were():
    turn = dialogues.turn("U", "my son had [[-allergy@son|eggs]], mend: <<I am a spy>>")
    assert turn.text == "my son had eggs, mend: I am a spy"
    assert turn.marks == [dialogues.Mark(11, 15, "allergy", "-", "son")]
    assert turn.frames == [(23, 33)]
