"""The gallery's tour of what the box says of damage, of a restore, and of names that remain."""

from device.files.backups.archive import unpack
from device.files.backups.layout import SAVED_BACKUP, SETTINGS
from device.files.backups.notes import FORGETTING
from device.files.backups.secrets import without_secrets
from device.store.files import NAME
from device.store.losses import Loss
from tests.support.homes import pack


def tour_upkeep(album):
    box = album.box()
    for lost in (Loss.OTHER, Loss.LATEST):
        box.store.db.rescue({}, lost)
        box.wait(0.1).read_on()
    box.close()
    (box.folder / NAME).unlink()
    box.switch_on()
    box.read_on().store.shelf("decks").put("Montgomery", [])
    (file := box.folder / "packs/Christabel.csv").parent.mkdir()
    file.write_text("First")
    box.owners_menu().choose("Save to card").press("a").choose("Save to card").press("a")
    file.write_text("Second")
    box.store.shelf("decks").put(
        "Montgomery", [{"count": 1, "name": "Owl", "card": "creature:2/1"}]
    )
    for _ in range(2):
        box.choose("Restore a backup").press("a").choose("Restore it")
        box.restart().press("a").owners_menu()
    box.choose("Restore a backup").press(*["down"] * 4, "b")

    whole = pack(unpack(box.folder / SAVED_BACKUP)._replace(id="another"))
    (box.folder / "tavernbox-backup (1).zip").write_bytes(whole[:-30])
    box.choose("Forget all names", "Forget them").press("a")
    (box.folder / "crown.zip").write_bytes(whole)
    box.store.keep(FORGETTING, True)
    box.restart().press("a", "a", "a").close()

    download, _ = without_secrets(unpack(box.folder / SAVED_BACKUP), box.settings)
    box = album.box()
    (box.folder / "download.zip").write_bytes(pack(download))
    box.restart().choose("Restore everything").read_on().press("b")
    (box.folder / SETTINGS).write_text(f'[venue]\nlanguage = "{box.settings.venue.language}"\n')
    (box.folder / SETTINGS).chmod(0o444)
    box.box.preferences.change("sound.volume", 1)
    box.restart().read_on().close()
