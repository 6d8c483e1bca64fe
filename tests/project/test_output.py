import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from rulepress.diagnostics import ContentError
from rulepress.project.output import write_file, write_folders

OLD = {"a.pdf": b"old a", "faces/b.png": b"old b"}
NEW = {"a.pdf": b"new a", "extra/c.png": b"new c", "faces/b.png": b"new b"}


def write_folder(folder, files, manifest):
    return write_folders({folder: (files, manifest)})[folder]


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


@pytest.fixture
def kit(tmp_path):
    write_folder(tmp_path / "kit", OLD, {"run": 1})
    return tmp_path / "kit"


def fail_on_call(monkeypatch, owner, name, number, fault):
    real, calls = getattr(owner, name), []

    def failing(*arguments, **named):
        calls.append(arguments)
        if len(calls) == number:
            fault()
        return real(*arguments, **named)

    monkeypatch.setattr(owner, name, failing)
    return calls


def raising(error):
    def fault():
        raise error

    return fault


def test_the_manifest_is_replaced_last_and_lists_the_files(kit, monkeypatch):
    renames = fail_on_call(monkeypatch, Path, "replace", 0, None)
    write_folder(kit, NEW, {"run": 2})
    assert [target.name for _, target in renames] == ["a.pdf", "c.png", "b.png", "manifest.json"]
    manifest = json.loads((kit / "manifest.json").read_bytes())
    assert (manifest["format"], manifest["run"], list(manifest["written"])) == (1, 2, list(NEW))
    assert contents(kit).keys() == {*NEW, "extra", "faces", "manifest.json"}


@pytest.mark.parametrize("number", [1, 2, 4])
def test_a_full_disk_leaves_earlier_output_whole(kit, monkeypatch, number):
    before = contents(kit)
    fail_on_call(monkeypatch, os, "fsync", number, raising(OSError(errno.ENOSPC, "No space left")))
    with pytest.raises(ContentError, match=r"(?s)No space left.*free some space"):
        write_folder(kit, NEW, {})
    assert contents(kit) == before


@pytest.mark.parametrize("number", [1, 3, 4])
def test_a_file_held_open_puts_the_others_back(kit, monkeypatch, number):
    before = contents(kit)
    fail_on_call(monkeypatch, Path, "replace", number, raising(OSError(errno.EACCES, "Denied")))
    with pytest.raises(ContentError, match="close the file"):
        write_folder(kit, NEW, {})
    assert contents(kit) == before


def test_a_read_only_folder_is_explained(kit, monkeypatch):
    fail_on_call(monkeypatch, Path, "open", 1, raising(OSError(errno.EROFS, "Read-only")))
    with pytest.raises(ContentError, match="choose a folder that you can write to"):
        write_file(kit / "a.pdf", b"new")
    assert (kit / "a.pdf").read_bytes() == b"old a"


def test_ctrl_c_before_the_renames_changes_nothing(kit, monkeypatch):
    before = contents(kit)
    fail_on_call(monkeypatch, os, "fsync", 2, raising(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_folder(kit, NEW, {})
    assert contents(kit) == before


def test_ctrl_c_among_the_renames_waits_for_them(kit, monkeypatch):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    fail_on_call(monkeypatch, Path, "replace", 2, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        write_folder(kit, NEW, {})
    signal.signal(signal.SIGINT, usual)
    assert NEW.items() <= contents(kit).items()


def test_a_killed_run_leaves_earlier_files_whole_and_a_later_one_clears_up(kit):
    before = contents(kit)
    script = (
        "import os, pathlib, sys\n"
        "from rulepress.project.output import write_folders\n"
        "def files():\n"
        "    yield 'a.pdf', b'new'\n"
        "    os._exit(9)\n"
        "write_folders({pathlib.Path(sys.argv[1]): (files(), {})})"
    )
    assert subprocess.run([sys.executable, "-c", script, kit], check=False).returncode == 9
    assert before.items() < contents(kit).items()
    for left in kit.glob(".*"):
        os.utime(left, (0, 0))
    write_folder(kit, OLD, {"run": 1})
    assert contents(kit) == before


def test_a_failed_first_run_leaves_no_folder(tmp_path):
    def files():
        yield "a.pdf", b""
        raise ContentError([])

    with pytest.raises(ContentError):
        write_folder(tmp_path / "build" / "kit", files(), {})
    assert contents(tmp_path) == {}


def test_only_its_own_unchanged_files_are_removed(kit):
    (kit / "notes.txt").write_bytes(b"mine")
    (kit / "a.pdf").write_bytes(b"filled in by hand")
    write_folder(kit, {}, {})
    assert contents(kit).keys() == {"a.pdf", "notes.txt", "manifest.json"}


def test_a_doctored_manifest_removes_nothing_outside(kit):
    outside = kit.parent / "outside"
    outside.write_bytes(b"old a")
    (kit / "link").symlink_to(kit.parent, target_is_directory=True)
    manifest = json.loads((kit / "manifest.json").read_bytes())
    names = ["../outside", str(outside), "link/outside", "", "\0"]
    manifest["written"] = dict.fromkeys(names, manifest["written"]["a.pdf"])
    (kit / "manifest.json").write_text(json.dumps(manifest))
    write_folder(kit, {}, {})
    assert outside.exists()


def test_someone_elses_manifest_is_not_replaced(tmp_path):
    (tmp_path / "manifest.json").write_bytes(b'{"name": "a web app"}')
    with pytest.raises(ContentError, match="did not write"):
        write_folder(tmp_path, NEW, {})
    assert contents(tmp_path) == {"manifest.json": b'{"name": "a web app"}'}


def test_a_name_cannot_leave_the_folder(kit):
    with pytest.raises(ContentError, match="outside"):
        write_folder(kit, {"../up": b""}, {})


def test_a_folder_in_the_files_place_is_explained(kit):
    with pytest.raises(ContentError, match="a folder has that name"):
        write_file(kit / "faces", b"")
