"""`tavernbox sim` with its server, as somebody at a terminal and in a browser meets it."""

import json
import os
import signal
import socket
from contextlib import suppress
from pathlib import Path

from tests.support.browser import BoxPage, chromium
from tests.support.served import Visitor, simulator, until


def server_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    (pid,) = "".join(children.read_text() for children in lists).split()
    return int(pid)


def say(phone, **message):
    phone.send(json.dumps(message))
    return json.loads(phone.recv(10))


def is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


def test_a_phone_joins_at_the_printed_address_and_keeps_its_seat_when_the_server_dies(tmp_path):
    with simulator(tmp_path, "--host", "127.0.0.9") as process:
        assert f"http://127.0.0.9:{process.port}/p" in process.stdout.readline()
        with Visitor(process.port).socket("/sim/ws") as tab:
            code = until(lambda: json.loads(tab.recv(10))["view"]["table"])
        ada = Visitor(process.port, "127.0.0.2", "127.0.0.9")
        with ada.socket() as phone:
            assert say(phone, hello={"role": "phone"})["page"]["kind"] == "door"
            token = say(phone, join={"code": code, "name": "Ada"})["token"]
        assert ada.ask("/pictures/common/logo")[2].startswith(b"GIF")
        os.kill(server_of(process), signal.SIGKILL)
        assert "started again" in process.stderr.readline()
        with ada.socket() as phone:
            page = say(phone, hello={"role": "phone", "token": token})["page"]
        assert page["me"]["name"] == "Ada"


def test_the_server_is_given_neither_the_saves_nor_the_users_environment(tmp_path):
    with simulator(tmp_path) as process:
        assert Visitor(process.port).ask("/pictures/common/logo")[0] == 200
        server = Path(f"/proc/{server_of(process)}")
        held = [os.readlink(file) for file in (server / "fd").iterdir() if file.exists()]
        told = (server / "cmdline").read_text() + (server / "environ").read_text()
    assert str(tmp_path) not in told + "".join(held)
    assert "SOME_PASSWORD" not in told


def test_ctrl_c_ends_both_without_a_word(tmp_path):
    with simulator(tmp_path) as process:
        assert Visitor(process.port).ask("/pictures/common/logo")[0] == 200
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=20), process.returncode) == (("", ""), 0)
    assert is_free(process.port)


def test_a_killed_simulator_leaves_no_server_on_its_port(tmp_path):
    with simulator(tmp_path) as process:
        assert Visitor(process.port).ask("/pictures/common/logo")[0] == 200
        process.kill()
        assert process.communicate(timeout=20) == ("", "")
    until(lambda: is_free(process.port))


def test_a_click_opens_phones_that_need_only_a_name_and_a_tv_that_shows_them(tmp_path):
    with simulator(tmp_path) as process, chromium() as browser:
        tab = BoxPage(browser, process.url)
        page = tab.page

        def frame(title):
            return page.frame_locator(f"iframe[title='{title}']")

        page.get_by_role("button", name="Add the TV").click()
        for number, name in enumerate(("Ada", "Bambi"), 1):
            page.get_by_role("button", name="Add a phone").click()
            frame(f"Phone {number}").get_by_role("textbox").fill(name)
            frame(f"Phone {number}").get_by_role("button", name="I am drinking").click()
            frame("TV").get_by_text(name).first.wait_for()
        page.reload()
        page.get_by_role("button", name="Put Phone 1 away").click()
        assert page.locator("iframe").count() == 2
        page.get_by_role("button", name="Add a phone").click()
        for title, name in ("Phone 1", "Ada"), ("Phone 2", "Bambi"):
            frame(title).get_by_text(name).first.wait_for()
            assert frame(title).get_by_role("textbox").count() == 0
        assert tab.errors == []
