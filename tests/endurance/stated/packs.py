"""The limits of packs and their pictures."""

import io
import zipfile

from PIL import Image

from device.files.owners_folders import dropped_files
from device.files.packs.folder import read_folder
from tests.endurance.stated.limit import MB, Limit, file, files, padded
from tests.support.packs import with_parts, workbook


def rules(count, width=1, first=0):
    return "kind,text\n" + "".join(f"rule,{n:0{width}}\n" for n in range(first, first + count))


def packs(folder):
    found = read_folder(dropped_files(folder))
    return "".join(f.fault + " ".join(map(str, f.remarks)) for f in found)


def skipping(folder):
    return read_folder(dropped_files(folder))[0].fault


def picture(size, kind="PNG", frames=1, **options):
    first, *rest = (Image.new("L", size, 2 * n) for n in range(frames))
    more = {"save_all": True, "append_images": rest} if rest else {}
    first.save(saved := io.BytesIO(), kind, **more, **options)
    return saved.getvalue()


def pictures(make, ending="png"):
    def with_their_pack(size):
        named = {f"{n}.{ending}": each for n, each in enumerate(make(size))}
        rows = "".join(f"tile,Tile {name},{name}\n" for name in named)
        return named | {"tiles.csv": f"kind,title,picture\n{rows}"}

    return files(with_their_pack)


def book(size, is_packed):
    small = workbook(A=[["kind", "text"], ["rule", "No pointing"]])
    if not is_packed:
        # Only the parts that are read count, and they come to under 10,000 bytes.
        space = "<sheetData>" + "<a/>".rjust(100_000) * (size // 100_000)
        return with_parts(small, {"sheet1.xml": lambda xml: xml.replace("<sheetData>", space)})

    def with_a_photo(length):
        with zipfile.ZipFile(packed := io.BytesIO(small), "a") as archive:
            archive.writestr("xl/media/photo.png", bytes(length))
        return packed.getvalue()

    return with_a_photo(size - len(with_a_photo(0)))


def cells(count):
    """In rows of 40, with the header."""
    row = "rule,{}" + "," * 37 + ",x\n"
    return "kind,text" + "," * 37 + ",notes\n" + "".join(map(row.format, range(count // 40 - 1)))


def question(column, length):
    row = {"text": "Why?", "answer": "So", column: "a" * length}
    return f"kind,text,answer\nquestion,{row['text']},{row['answer']}\nquestion,Who?,Me\n"


def night(count):
    return "round,question,answer\n" + "".join(f"One,Why {n}?,So\n" for n in range(count))


PACKS = [
    Limit(
        "A pack's title",
        80,
        file("a.csv", lambda n: f"kind,title\ncard,{'a' * n}\ncard,B\n"),
        packs,
        "limit of 80",
    ),
    Limit(
        "A pack's answer",
        200,
        file("a.csv", lambda n: question("answer", n)),
        packs,
        "limit of 200",
    ),
    Limit(
        "A pack's text", 1000, file("a.csv", lambda n: question("text", n)), packs, "limit of 1,000"
    ),
    Limit("A pack's rows", 20_000, file("a.csv", rules), packs, "20,000 rows"),
    Limit("A pack's cells", 400_000, file("a.csv", cells), skipping, "400,000 cells", 20_000),
    Limit(
        "A pack's skipped rows",
        1000,
        file("a.csv", lambda n: rules(1) + "song,a\n" * n),
        skipping,
        "too many rows",
    ),
    Limit("A pack's bytes", 4 * MB, file("a.csv", lambda n: padded(rules(1), n)), packs, "4 MB"),
    Limit(
        "A pack's line",
        50_000,
        file("a.csv", lambda n: rules(1) + "rule,a".ljust(n) + "\nrule,b\n"),
        packs,
        "50,000",
    ),
    Limit("A workbook's bytes", 16 * MB, file("a.xlsx", lambda n: book(n, True)), packs, "16 MB"),
    Limit(
        "A workbook unpacked",
        16 * MB - 100_000,
        file("a.xlsx", lambda n: book(n, False)),
        packs,
        "16 MB unpacked",
        100_000,
    ),
    Limit(
        "All packs' files",
        100,
        files(lambda n: {f"{k}.csv": rules(1) for k in range(n)}),
        packs,
        "100 packs",
    ),
    Limit(
        "All packs' rows",
        30_000,
        files(lambda n: {"a.csv": rules(15_000), "b.csv": rules(n - 15_000)}),
        packs,
        "30,000 rows",
    ),
    Limit(
        "All packs' characters",
        3 * MB,
        file("a.csv", lambda n: rules(n // 1000, 1000)),
        packs,
        "3,000,000 characters",
        1000,
    ),
    Limit("A night's questions", 200, file("a.csv", night), packs, "at most 200"),
]
PICTURES = [
    Limit(
        "A picture's bytes", 8 * MB, pictures(lambda n: [picture((9, 9)).ljust(n)]), packs, "8 MB"
    ),
    Limit("A picture's side", 3000, pictures(lambda n: [picture((n, 9))]), packs, "3,000 pixels"),
    Limit(
        "A picture's frames",
        100,
        pictures(lambda n: [picture((9, 9), "GIF", n)], "gif"),
        packs,
        "100 frames",
    ),
    Limit(
        "A picture's pixels",
        8 * MB,
        pictures(lambda n: [picture((n // 4000, 2000), "GIF", 2)], "gif"),
        packs,
        "8,000,000 pixels",
        4000,
    ),
    Limit(
        "A JPEG's side",
        24_000,
        pictures(lambda n: [picture((n, 1000), "JPEG")], "jpg"),
        packs,
        "pixels a side",
    ),
    Limit(
        "A progressive JPEG's pixels",
        16 * MB,
        pictures(lambda n: [picture((n // 4000, 4000), "JPEG", progressive=True)], "jpg"),
        packs,
        "pixels",
        4000,
    ),
    Limit(
        "All pictures' files", 200, pictures(lambda n: [picture((9, 9))] * n), packs, "200 pictures"
    ),
    Limit(
        "All pictures' pixels",
        100 * MB,
        pictures(lambda n: [picture((2000, 2000))] * (n // (4 * MB))),
        packs,
        "100,000,000 pixels",
        8 * MB,
    ),
]
