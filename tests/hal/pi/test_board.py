import pytest

from hal.pi.board import header_chip, partition_is_missing, pi_model
from tests.models.kernel import add_chip, add_model, write


def test_a_pc_and_another_makers_board_are_no_pi(tmp_path):
    assert (pi_model(tmp_path), header_chip(tmp_path)) == (None, None)
    add_model(tmp_path, b"Orange Pi 5")
    assert pi_model(tmp_path) is None


def test_a_pi_gives_its_name(tmp_path):
    add_model(tmp_path, b"Raspberry Pi 5 Model B Rev 1.0")
    assert pi_model(tmp_path) == "Raspberry Pi 5 Model B Rev 1.0"


@pytest.mark.parametrize(
    ("number", "compatible"),
    [
        (0, b"brcm,bcm2835-gpio"),
        (0, b"brcm,bcm2711-gpio\0brcm,bcm2835-gpio"),
        (0, b"raspberrypi,rp1-gpio"),
        (4, b"raspberrypi,rp1-gpio"),
        (15, b"raspberrypi,rp1-gpio"),
    ],
)
def test_the_header_is_found_by_what_it_is_whatever_its_number(tmp_path, number, compatible):
    for other in {0, 1, 4, 10} - {number}:
        add_chip(tmp_path, other, b"brcm,bcm7445-gpio\0brcm,brcmstb-gpio")
    add_chip(tmp_path, number, compatible)
    assert header_chip(tmp_path) == number


@pytest.mark.parametrize(
    ("line", "missing"),
    [
        ("LABEL=saves {} ext4 noatime,nofail 0 2", True),
        ("  LABEL=saves\t{}/\text4\tnofail", True),
        ("#LABEL=saves {} ext4 nofail 0 2", False),
        ("LABEL=other {}/deeper ext4 nofail 0 2", False),
        ("/home/saves {} none bind 0 0", False),
        ("", False),
    ],
)
def test_a_partition_is_missing_only_if_fstab_promises_one(tmp_path, line, missing):
    write(tmp_path, "etc/fstab", f"proc /proc proc defaults\n{line.format(tmp_path)}\n".encode())
    assert partition_is_missing(tmp_path, tmp_path) == missing


def test_a_mounted_partition_is_not_missing(tmp_path):
    write(tmp_path, "etc/fstab", b"LABEL=rootfs / ext4 defaults 0 1\n")
    assert not partition_is_missing("/", tmp_path)
