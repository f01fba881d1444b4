"""The README's commands, the wheel, and Python's own tools beside code.py."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from sim import BOARD_TREE as ROOT
from sim.install import compiler
from sim.install.tree import program_files
from tests.pc.install.drive_kit import make_drive, snapshot

HERE = os.environ | {"PYTHONPATH": str(ROOT)}


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """The launcher in a fresh clone. What it would run is listed in `.ran`, and not run."""
    (tmp_path / "sim").mkdir()
    (tmp_path / "pyproject.toml").write_text("first")
    spec = importlib.util.spec_from_file_location(
        "launch", shutil.copy(ROOT / "sim/launch.py", tmp_path / "sim")
    )
    launch = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(launch)
    launch.ran, launch.failing, launch.complaint = [], None, ""

    launch.installed = []
    monkeypatch.setenv("POCKET_COMMAND", "pocket")  # which the launcher changes

    def run(command, **options):
        if command[1] == "-I":
            return SimpleNamespace(returncode=not launch.PYTHON.exists())
        launch.ran.append(command[2])
        launch.installed += command[-1:] * (command[2] == "pip")
        if command[2] == "venv" != launch.failing:
            if "--clear" in command:
                shutil.rmtree(launch.VENV)
            launch.PROGRAMS.mkdir(parents=True)
            (launch.VENV / "pyvenv.cfg").touch()
            launch.PYTHON.touch()
        if command[2] == launch.failing and launch.complaint == "^C":
            raise KeyboardInterrupt
        failed = command[2] == launch.failing
        return SimpleNamespace(returncode=failed, stdout=b"", stderr=launch.complaint.encode())

    launch.subprocess = SimpleNamespace(run=run, DEVNULL=None)
    launch.hand_over = launch.ran.append
    monkeypatch.chdir(tmp_path / "sim")
    return launch


def test_it_sets_up_once_and_again_when_pyproject_changes(launcher):
    launcher.main([])
    assert launcher.ran[:-1] == ["venv", "pip"]
    launcher.main(["flash", "E:"])
    assert launcher.ran[3][-2:] == ["flash", "E:"]
    (launcher.ROOT / "pyproject.toml").write_text("second")
    launcher.main(["test", "-k", "wars"])
    assert launcher.ran[4:] == ["pip", ["-m", "pytest", "-n", "auto", "-k", "wars"]]
    assert os.path.samefile(".", launcher.ROOT)


def test_each_command_installs_only_what_it_needs_and_only_once(launcher):
    for line in ("", "flash", "bench quest", "bench strength", "tune", "test -x", "dialect", ""):
        launcher.main(line.split())
    launcher.main(["bench", "web"])
    assert launcher.installed == [".", ".[solver]", ".[test,solver]", ".[browser]"]


def test_without_the_extras_each_command_has_help_and_says_what_it_lacks():
    program = """
import contextlib, io, sys
sys.modules.update(mypy=None, numba=None, playwright=None)
from sim.cli import commands, main
for name in commands():
    with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()) as printed:
        main([name, "--help"])
    assert printed.getvalue().startswith("usage: "), name
sys.stderr = sys.stdout
print(main(["dialect"]), main(["tune", "masters", "--check"]))
"""
    dialect, tune, statuses = python("-c", program).splitlines()
    assert 'pip install ".[test]"' in dialect and "pip install numba" in tune and statuses == "2 2"


@pytest.mark.parametrize(
    ("system", "machine", "without"),
    [
        ("linux", "x86_64", set()),
        ("linux", "aarch64", set()),
        ("linux", "armv7l", {"numba"}),
        ("darwin", "arm64", set()),
        ("darwin", "x86_64", {"numba"}),
        ("win32", "AMD64", set()),
        ("win32", "x86", {"numba"}),
        ("win32", "ARM64", {"mpy-cross"}),
    ],
)
def test_no_pc_is_asked_for_a_package_that_has_no_wheel_for_it(system, machine, without):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = map(Requirement, project["dependencies"] + extras["test"] + extras["solver"])
    pc = {"sys_platform": system, "platform_machine": machine, "python_version": "3.12"}
    assert {each.name for each in wanted if each.marker and not each.marker.evaluate(pc)} == without
    assert any(line.startswith(compiler.REQUIREMENT + ";") for line in project["dependencies"])


def test_without_the_compiler_it_plays_and_flashing_says_how_to_get_one(tmp_path):
    drive = make_drive(tmp_path / "CIRCUITPY")
    before = snapshot(drive)
    program = f"""
import sys, sysconfig
sys.modules["mpy_cross"], sys.stderr = None, sys.stdout
from sim.cli import main
sysconfig.get_platform = lambda: "win-arm64"
assert main(["--headless", "--keys", "A A"]) == 0
assert main(["flash", {str(drive)!r}]) == 2
"""
    assert f"-m pip install {compiler.REQUIREMENT} --platform win32" in python(
        "-P", "-c", program, env=HERE
    )
    assert snapshot(drive) == before


def test_output_that_is_piped_in_cp1252_loses_only_what_that_cannot_spell(tmp_path):
    drive = make_drive(tmp_path / "диск")
    program = f"from sim.cli import main; raise SystemExit(main(['flash', {str(drive)!a}]))"
    said = python("-P", "-c", program, env=HERE | {"PYTHONIOENCODING": "cp1252"})
    assert "\\u0434\\u0438\\u0441\\u043a" in said and "Now eject" in said


@pytest.mark.parametrize(
    ("failing", "complaint", "advice"),
    [
        ("venv", "", "writable"),
        ("pip", "WARNING: Retrying (Retry(total=4)) after connection broken", "internet"),
        ("pip", "ERROR: Failed building wheel for sysv_ipc", "C compiler"),
        ("pip", "OSError: [Errno 28] No space left on device", "disk is full"),
        ("pip", "No module named pip._internal", "delete it"),
    ],
)
def test_a_failed_set_up_gives_advice_and_is_tried_again(
    launcher, capsys, failing, complaint, advice
):
    launcher.failing, launcher.complaint = failing, complaint
    with pytest.raises(SystemExit, match=advice):
        launcher.main([])
    assert complaint in capsys.readouterr().err
    launcher.failing = None
    launcher.main([])
    assert launcher.ran.count(failing) == 2


@pytest.mark.parametrize("new", [True, False])
def test_after_ctrl_c_only_a_new_venv_is_made_afresh(launcher, new):
    if not new:
        launcher.main([])
        (launcher.ROOT / "pyproject.toml").write_text("second")
    launcher.failing, launcher.complaint = "pip", "^C"
    with pytest.raises(KeyboardInterrupt):
        launcher.main([])
    (launcher.VENV / "package").touch()
    launcher.failing = None
    launcher.main([])
    assert (launcher.VENV / "package").exists() != new


def test_an_old_python_is_told_so(launcher):
    launcher.OLDEST_PYTHON = (3, 99)
    with pytest.raises(SystemExit, match="needs Python 3.99 or later"):
        launcher.main([])
    assert launcher.ran == []


def test_nothing_beside_the_launcher_hides_a_standard_module():
    assert not {path.stem for path in (ROOT / "sim").iterdir()} & sys.stdlib_module_names


def python(*words, cwd=ROOT, **options):
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_pytest_and_pdb_with_interact_work_from_the_root(tmp_path):
    test = tmp_path / "test_stop.py"
    test.write_text("def test_stop():\n    answer = 6\n    breakpoint()\n    assert answer\n")
    typed = "interact\nimport code, os; print(answer * 7, code.__file__, flush=True); os._exit(0)\n"
    output = python("-m", "pytest", "-s", "-p", "no:cacheprovider", test, input=typed)
    assert f"42 {ROOT / 'code.py'}" in output


def test_the_wheel_carries_all_that_is_installed_on_a_board(tmp_path):
    if not importlib.util.find_spec("hatchling"):
        assert not os.environ.get("CI"), "CI must install hatchling"
        pytest.skip("needs hatchling to build the wheel")
    python("-P", "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        names = wheel.namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"sim"}
    assert not [name for name in names if "__pycache__" in name]
    assert {"sim/web/package-lock.json", "sim/web/page/index.html"} < set(names)
    assert not [name for name in names if "node_modules" in name]
    assert program_files(tmp_path / "site/sim/tree") == program_files()
    program = "import sim, pocket.core.rng; print(pocket.core.rng.__file__)"
    assert python("-c", program, cwd=tmp_path / "site").startswith(str(tmp_path / "site/sim/tree"))
