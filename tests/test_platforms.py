"""The platforms that we claim have wheels, and the launcher picks a Python that is among them."""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.specifiers import SpecifierSet

CHECKOUT = Path(__file__).parent.parent
ALL = ["3.11", "3.12", "3.13", "3.14"]
# By uv's name for the platform, and the version of macOS.
CLAIMED = {
    ("x86_64-manylinux_2_28", ""): ALL,
    ("aarch64-manylinux_2_28", ""): ALL,
    ("x86_64-pc-windows-msvc", ""): ALL,
    ("aarch64-apple-darwin", "13.0"): ALL[:-1],
    ("aarch64-apple-darwin", "14.0"): ALL,
    ("x86_64-apple-darwin", "13.0"): ALL[:-1],
}


@pytest.mark.slow
@pytest.mark.parametrize(("target", "macos"), CLAIMED)
def test_every_library_has_a_wheel_for_each_platform_that_we_claim(target, macos):
    oldest, *_, newest = CLAIMED[target, macos]
    for python in (oldest, newest):
        # srt, which Vosk needs, is plain Python with no wheel.
        wheels = ["--only-binary", ":all:", "--no-binary", "srt"]
        wanted = ["--python-platform", target, "--python-version", python, "--python", sys.executable]
        resolved = subprocess.run(
            [
                sys.executable,
                "-m",
                "uv",
                "pip",
                "compile",
                "--system-certs",
                "pyproject.toml",
                *wheels,
                *wanted,
            ],
            cwd=CHECKOUT,
            env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos},
            capture_output=True,
            text=True,
        )

        assert "onnxruntime==" in resolved.stdout, resolved.stderr


def test_pip_is_told_the_same_versions_of_python():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

    assert list(SpecifierSet(project["requires-python"]).filter(["3.10", *ALL, "3.15"])) == ALL


@pytest.mark.parametrize(
    ("system", "machine", "release", "python", "need"),
    [
        ("linux", "aarch64", "2.36", (3, 14), None),
        ("linux", "x86_64", "2.36", (3, 15), "Python 3.11 to 3.14 here, not 3.15: install Python 3.13"),
        ("linux", "x86_64", "2.31", (3, 9), "Python 3.11 to 3.14 here, not 3.9: install Python 3.13"),
        ("linux", "armv7l", "2.36", (3, 11), "a 64-bit x86 or Arm system, such as 64-bit Raspberry Pi OS"),
        ("linux", "x86_64", "", (3, 12), "Linux with glibc 2.28 or later"),
        ("darwin", "arm64", "12.7", (3, 12), "macOS 13 or later"),
        ("darwin", "arm64", "13.6", (3, 14), "Python 3.11 to 3.13 here, not 3.14: install Python 3.13"),
        ("darwin", "arm64", "14.0", (3, 14), None),
        ("darwin", "x86_64", "14.0", (3, 13), None),
        ("darwin", "x86_64", "14.0", (3, 14), "Python 3.11 to 3.13 here, not 3.14: install Python 3.13"),
        ("win32", "win-amd64", "", (3, 11), None),
        (
            "win32",
            "win32",
            "",
            (3, 11),
            "the 64-bit x86 build of Python: install Python 3.13 from python.org",
        ),
    ],
)
def test_a_python_with_no_wheels_is_told_what_is_needed(system, machine, release, python, need):
    objection = runpy.run_path(str(CHECKOUT / "script/check_python.py"))["objection"]
    objection.__globals__.update(
        sys=SimpleNamespace(platform=system, version_info=python, maxsize=2**63),
        sysconfig=SimpleNamespace(get_platform=lambda: machine, get_config_var=lambda name: None),
        platform=SimpleNamespace(
            machine=lambda: machine,
            mac_ver=lambda: (release,),
            libc_ver=lambda: ("glibc", release),
            python_implementation=lambda: "CPython",
        ),
    )

    assert objection() == need


@pytest.fixture
def clone(tmp_path):
    """The launchers, with a first Python on the path that calls itself 3.15."""
    shutil.copytree(CHECKOUT / "script", tmp_path / "script")
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    (tmp_path / "bin").mkdir()
    newer = "import runpy, sys; sys.version_info = (3, 15); runpy.run_path(sys.argv[1], run_name='__main__')"
    (tmp_path / "bin/python3").write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{newer}" "$@"\n')
    (tmp_path / "bin/python3").chmod(0o755)
    return tmp_path


def launch(clone, **variables):
    path = os.pathsep.join([str(clone / "bin"), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "PYTHON": ""} | variables
    return subprocess.run([clone / "script/play", "--text"], env=env, capture_output=True, text=True)


def test_the_launcher_names_the_python_to_install_and_makes_no_environment(clone):
    result = launch(clone, PYTHON="python3")

    assert result.stderr == "voice-host needs Python 3.11 to 3.14 here, not 3.15: install Python 3.13.\n"
    assert not (clone / ".venv").exists()


@pytest.mark.slow
def test_the_launcher_replaces_an_environment_that_cannot_work_and_gives_pips_own_reason(clone):
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to(clone / "bin/python3")
    (clone / ".venv/bin/pip").symlink_to(shutil.which("true"))
    (clone / "bin/python3.14").symlink_to(sys.executable)

    result = launch(clone, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(clone / "bin"))

    assert f"version = {platform.python_version()}" in (clone / ".venv/pyvenv.cfg").read_text()
    assert not (clone / ".venv/bin").exists()
    assert "Cannot install the libraries: pip says" in result.stderr
    assert "internet" not in result.stderr
