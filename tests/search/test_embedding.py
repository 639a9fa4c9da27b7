import ast
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest

from memhouse import Settings
from memhouse.errors import SetupError
from memhouse.local.settings import DEFAULT_MODEL
from memory.search.embedding import load_embedder

TEXTS = ["tea", "", "The ferry leaves at 07:10", "毎週火曜日に陶芸教室へ通う", "word " * 20_000]

# Two small, untrained models: a BERT, and one with no transformer, which the compiler cannot trace.
MAKE_MODELS = """
import string
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import BoW, Pooling, Transformer
from transformers import BertConfig, BertModel, BertTokenizer
words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "tea", "ask", *string.ascii_lowercase]
BertTokenizer(vocab={word: n for n, word in enumerate(words)}).save_pretrained("parts")
sizes = dict(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64)
BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained("parts")
bert = SentenceTransformer(modules=[Transformer("parts"), Pooling(32)], prompts={"query": "ask "})
bert.save("bert", create_model_card=False)
print(bert.encode_query("tea", normalize_embeddings=True).tolist())
SentenceTransformer(modules=[BoW(["tea", "ferry", "width"])]).save("counts", create_model_card=False)
"""
LOAD = """
import sys
sys.path.remove("")
from memhouse import Settings
from memory.search.embedding import load_embedder
vector = load_embedder(sys.argv[1], Settings(cache="cache")).embed_queries(["tea"])[0]
print(("torch" in sys.modules, vector.tolist()))
"""


def python(code, *arguments, cwd):
    done = subprocess.run([sys.executable, "-c", code, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return ast.literal_eval(done.stdout.splitlines()[-1]), done.stderr


@pytest.fixture(scope="module")
def embedder():
    return load_embedder(DEFAULT_MODEL, Settings.from_env())


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    """A folder with both models, and the BERT's own vector for the query "tea"."""
    folder = tmp_path_factory.mktemp("models")
    expected, _ = python(MAKE_MODELS, cwd=folder)
    (folder / "memory.py").write_text("raise SystemExit('the wrong memory.py was imported')")
    return folder, expected


def test_rows_are_unit_vectors_that_depend_on_nothing_but_their_text(embedder):
    together = embedder.embed_passages(TEXTS)
    assert (together.shape, together.dtype) == ((len(TEXTS), embedder.dimensions), np.float32)
    assert np.linalg.norm(together, axis=1) == pytest.approx(1, abs=1e-5)
    with ThreadPoolExecutor(4) as pool:
        assert np.array_equal(
            np.vstack(list(pool.map(lambda t: embedder.embed_passages([t]), TEXTS))), together
        )
    assert embedder.embed_queries([]).shape == (0, embedder.dimensions)


def test_the_default_model_is_compiled_fused_and_has_its_prefixes(embedder):
    assert load_embedder(DEFAULT_MODEL, Settings.from_env()) is embedder
    assert not np.array_equal(embedder.embed_queries(["tea"]), embedder.embed_passages(["tea"]))
    graph = onnx.load(embedder._session._model_path).graph
    assert [node.op_type for node in graph.node].count("QAttention") == 12


def test_telemetry_is_off_before_onnxruntime_is_imported(tmp_path):
    code = """
import os, sys
os.environ.pop("ORT_DISABLE_TELEMETRY", None)
seen = []
watch = lambda event, args: event == "import" and args[0] == "onnxruntime"
sys.addaudithook(lambda *call: watch(*call) and seen.append(os.environ.get("ORT_DISABLE_TELEMETRY")))
import memory.search.embedding
print(seen[:1])
"""
    assert python(code, cwd=tmp_path)[0] == ["1"]


def test_a_folder_is_compiled_once_by_racing_callers_that_never_import_torch(models):
    folder, expected = models
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda _: python(LOAD, "bert", cwd=folder), range(2)))
    assert sum("compiling" in stderr for _, stderr in runs) == 1
    for (has_torch, vector), _ in runs:
        assert not has_torch
        assert np.dot(vector, expected) > 0.99


def test_a_model_that_cannot_be_compiled_still_runs_with_a_warning(models):
    (has_torch, vector), stderr = python(LOAD, "counts", cwd=models[0])
    assert has_torch
    assert vector == [1, 0, 0]
    assert "could not be compiled" in stderr


def test_a_folder_with_no_model_is_a_setup_error_and_leaves_no_build(tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(SetupError, match="MEMHOUSE_MODEL"):
        load_embedder(str(tmp_path / "empty"), Settings(cache=tmp_path / "cache"))
    assert not [path for path in (tmp_path / "cache" / "models").iterdir() if path.is_dir()]
