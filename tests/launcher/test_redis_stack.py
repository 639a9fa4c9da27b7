import hashlib
import importlib.util
import platform
import subprocess
import zipfile

import pytest

from memhouse.errors import SetupError
from tests.support import RedisServer
from workers.launcher import redis_stack


def test_redis_keeps_everything_and_logs_no_text(redis_server):
    client = redis_server.client()
    wanted = {
        "port": "0",
        "appendonly": "yes",
        "appendfsync": "no",
        "save": "",
        "maxmemory-policy": "noeviction",
        "slowlog-log-slower-than": "-1",
    }
    assert client.config_get(*wanted) == wanted
    assert {module[b"name"] for module in client.module_list()} >= {b"search", b"ReJSON"}
    assert client.execute_command("FT.CONFIG", "GET", "ON_TIMEOUT") == [[b"ON_TIMEOUT", b"fail"]]


@pytest.mark.parametrize("options", [{}, {"password": "p@ss word/1"}, {"password": "x", "tls": True}])
def test_data_survives_a_kill(options):
    with RedisServer(**options) as server:
        server.client().set("kept", "yes")
        server.kill()
        assert server.start().client().get("kept") == b"yes"


def test_a_module_with_another_hash_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "modules.whl", "w") as wheel:
        wheel.writestr("lib/good.so", b"good")
        wheel.writestr("lib/bad.so", b"changed")
    hashes = {"good.so": hashlib.sha256(b"good").hexdigest(), "bad.so": hashlib.sha256(b"bad").hexdigest()}
    with pytest.raises(SetupError, match=r"bad\.so .* expected hash"):
        redis_stack.extract_modules(tmp_path / "modules.whl", hashes, tmp_path)
    assert not list(tmp_path.glob("*.so"))


def test_a_platform_with_no_embedded_redis_is_sent_to_compose(tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "riscv64")
    with pytest.raises(SetupError, match="docker compose up"):
        redis_stack.embedded_stack(tmp_path)


def pretend(monkeypatch, system, machine, libc=("", "")):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "libc_ver", lambda: libc)


@pytest.mark.parametrize(
    ("machine", "tag"),
    [
        (("Linux", "x86_64", ("glibc", "2.31")), "manylinux_2_31_x86_64"),
        (("Linux", "x86_64", ("glibc", "2.39")), "manylinux_2_31_x86_64"),
        (("Darwin", "arm64"), "macosx_14_0_arm64"),
    ],
)
def test_each_platform_downloads_the_build_whose_hashes_are_known(tmp_path, monkeypatch, machine, tag):
    with monkeypatch.context() as patch:
        pretend(patch, *machine)
        build = redis_stack.module_build()
    wheel = redis_stack.download_wheel(build, tmp_path)
    assert wheel.name.endswith(f"{tag}.whl")
    redis_stack.extract_modules(wheel, build.hashes, tmp_path)
    assert {path.name for path in tmp_path.glob("*.so")} == {"redisearch.so", "rejson.so"}


@pytest.mark.parametrize(("libc", "found"), [(("glibc", "2.28"), "glibc 2.28"), (("", ""), "another C")])
def test_too_old_a_glibc_is_named_before_any_download(tmp_path, monkeypatch, libc, found):
    pretend(monkeypatch, "Linux", "x86_64", libc)
    with pytest.raises(SetupError, match=f"needs glibc 2.31 or newer, and this system has {found}"):
        redis_stack.embedded_stack(tmp_path)
    assert not list(tmp_path.iterdir())


def test_an_installed_stack_comes_before_the_embedded_one(tmp_path, monkeypatch):
    for name in ("bin/redis-stack-server", "bin/redis-server", "lib/redisearch.so", "lib/rejson.so"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert redis_stack.find_redis_stack(tmp_path / "cache").root == tmp_path
    assert not (tmp_path / "cache").exists()


def test_an_environment_without_pip_still_finds_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(importlib.util, "find_spec", lambda name: None)
        command = redis_stack._pip_command()
    assert "-m" not in command
    assert subprocess.check_output([*command, "--version"]).startswith(b"pip ")
