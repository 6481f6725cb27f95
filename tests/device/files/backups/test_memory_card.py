"""The writer of the boot partition, run from its unit's own lines behind systemd's own socket."""

import io
import json
import os
import re
import subprocess
import sys

import pytest

from device.errors import Refused
from device.files.backups import layout, memory_card
from tests.models.pico import until
from tests.support.homes import backup_of, pack, zipped
from tests.support.needs import program
from tests.systemd.scratch import SYSTEMD


@pytest.fixture
def boot(tmp_path, monkeypatch):
    """`mount` is a stand-in. It notes what is asked of the system's own mounts, as against the
    unit's private copy of them, and fails if `stuck` exists."""
    unit = (SYSTEMD / "tavernbox-card@.service").read_text().replace("\\\n", " ")
    unit = unit.replace("/boot/firmware", str(tmp_path / "boot"))
    before, main, after = (
        " && ".join(re.findall(rf"(?m)^Exec{key}=\+?(.*)", unit))
        for key in ("StartPre", "Start", "StopPost")
    )
    programs = {
        "unit": f"{before} && {main}; {after}",
        "sync": "true",
        "nsenter": 'shift 2; SYSTEMS=yes exec "$@"',
        "mount": f'[ "$SYSTEMS" ] && echo $2 >>{tmp_path}/mounts;'
        f" [ $2 = remount,ro -o ! -e {tmp_path}/stuck ]",
        "tavernbox": f'exec {sys.executable} -m device "$@"',
    }
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "boot").mkdir()
    monkeypatch.setattr(memory_card, "ON_A_BOX", tmp_path / "boot/tavernbox")
    monkeypatch.setattr(memory_card, "SOCKET", tmp_path / "socket")
    command = [program("systemd-socket-activate"), "--inetd", "--accept", "-l", memory_card.SOCKET]
    command += ["-E", f"PATH={tmp_path}:{os.defpath}", tmp_path / "unit"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as listener:
        until(listener.stderr.readline, "the socket")
        yield memory_card.ON_A_BOX
        listener.kill()


def mounts(boot):
    return (boot.parents[1] / "mounts").read_text().split()


def test_the_partition_is_read_only_again_before_the_box_hears_that_it_is_written(boot):
    memory_card.write(
        boot, {"packs/a.csv": b"a", "settings.toml": b"", layout.SAVED_BACKUP: bytes(10**6)}
    )
    assert mounts(boot) == ["remount,rw", "remount,ro"]
    memory_card.write(boot, {"packs/Café.csv": b"b"}, remove=["packs/a.csv"])
    found = {p.name: p.stat().st_size for p in boot.rglob("*") if p.is_file()}
    assert found == {"Café.csv": 1, "settings.toml": 0, "tavernbox-backup.zip": 10**6}


def test_a_request_that_is_withdrawn_changes_nothing_and_locks_the_partition(boot):
    def withdraw():
        raise Refused("no")

    with pytest.raises(Refused):
        memory_card.write(boot, {"packs/a.csv": b"a"}, when_ready=withdraw)
    assert ([*boot.iterdir()], mounts(boot)[-1]) == ([], "remount,ro")


def test_a_partition_that_stays_read_only_is_named_as_the_cause(boot):
    (boot.parents[1] / "stuck").touch()
    with pytest.raises(Refused, match="Read-only file system"):
        memory_card.write(boot, {"packs/a.csv": bytes(10**6)})


NOT_THE_OWNERS = [
    *("../config.txt", "/etc/x", "packs/../../x", "packs/..", "packs/", "packs", "packs/a/b"),
    *("packs/..\\x", "packs/a\0", "update.bin", "saved/other", "packs/.incoming"),
]


def test_the_writer_takes_only_the_owners_files_and_only_a_whole_request(tmp_path):
    requests = [{"write": {name: 1}, "remove": []} for name in NOT_THE_OWNERS]
    requests += [{"write": {}, "remove": [name]} for name in (*NOT_THE_OWNERS, 7)]
    requests += [{"write": {"packs/a": size}, "remove": []} for size in (-1, 99, 10**12, "1")]
    for request in [*requests, [], {}, None]:
        replies = io.BytesIO()
        sent = io.BytesIO(json.dumps(request).encode() + b"\nxgo\n")
        assert not memory_card.serve(tmp_path / "boot/tavernbox", sent, replies)
        assert replies.getvalue().strip().isdigit(), request
    assert [*tmp_path.iterdir()] == []


def test_beyond_those_the_writer_takes_only_what_replaces_a_backup(crown):
    def takes(name):
        request = json.dumps({"write": {name: 1}, "remove": []}).encode()
        return memory_card.serve(crown.folder, io.BytesIO(request + b"\nxgo\n"), io.BytesIO())

    for name in ("mine.zip", "../top.zip"):
        (crown.folder / name).write_bytes(pack(backup_of(crown)))
    (crown.folder / "photos.zip").write_bytes(zipped({"cat.jpg": b""}))
    assert all(map(takes, ["mine.zip", "replaced/a (1).csv", *layout.earlier(3)]))
    assert not any(map(takes, ["../top.zip", "photos.zip", "new.zip", "saves.db", "replaced/../x"]))
