"""Environments at the two ends of what pyproject.toml declares, for `tests/hosts`."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from packaging.requirements import Requirement

from environment import ROOT, Environment

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

SETTING = "CRAPS_LEARN_PYTHONS"
"""Interpreters in places where this does not look, separated as in PATH."""

Version = tuple[int, ...]

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]
OLDEST: Version = tuple(map(int, _PROJECT["requires-python"].removeprefix(">=").split(".")))

_TEST_TOOLS = ("pytest", "hypothesis", "pandas", "scipy")
_MODULES = ("jupyterlab", *_TEST_TOOLS)
_NAME = re.compile(r"python(3(\.\d+)?)?(\.exe)?")
_ASK = "import sys, venv, ensurepip; print(*sys.version_info[:2], sys.version_info[3] == 'final')"


def lowest_versions() -> tuple[str, ...]:
    """A pin at the lower bound of everything that a learner installs."""
    declared = [*DEPENDENCIES, *_PROJECT["optional-dependencies"]["lab"]]
    pins = {}
    for requirement in map(Requirement, declared):
        (bound,) = (each.version for each in requirement.specifier if each.operator == ">=")
        pins[requirement.name] = f"{requirement.name}=={bound}"  # The extra's bound is the higher.
    return tuple(pins.values())


def installed_pythons() -> dict[Version, str]:
    """One released interpreter of each minor version that can be found."""
    found: dict[Version, str] = {}
    for program in dict.fromkeys(_candidates()):
        answer = subprocess.run([program, "-I", "-c", _ASK], capture_output=True, text=True)
        if answer.stdout.endswith("True\n"):
            found.setdefault(tuple(map(int, answer.stdout.split()[:2])), program)
    return found


def oldest(python: str) -> Environment:
    """With every dependency at its lower bound."""
    also = (*lowest_versions(), *_TEST_TOOLS)
    return Environment(ROOT / ".venv-oldest", "lab", _MODULES, also=also, made_by=python)


def newest(python: str, version: Version) -> Environment:
    """With whatever pip chooses today."""
    folder = ROOT / f".venv-{'.'.join(map(str, version))}"
    return Environment(folder, "lab", _MODULES, also=_TEST_TOOLS, made_by=python)


def _candidates() -> Iterator[str]:
    for named in filter(None, os.environ.get(SETTING, "").split(os.pathsep)):
        if not (program := shutil.which(named)):
            raise FileNotFoundError(f"{SETTING} names {named}, which is not a program.")
        yield program
    yield sys.executable
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    uv = Path("~/.local/share/uv/python").expanduser()
    for folder in (
        *map(Path, os.get_exec_path()),
        *pyenv.glob("versions/3*/bin"),
        *uv.glob("*/bin"),
    ):
        for path in sorted(folder.glob("python*")):
            # A pyenv shim is slow to start, and stands for a version that is listed anyway.
            if _NAME.fullmatch(path.name) and folder.name != "shims" and shutil.which(path):
                yield str(path.resolve())
