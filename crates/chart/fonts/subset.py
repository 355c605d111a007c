#!/usr/bin/env python3
"""Rebuilds the embedded Chinese fonts from the characters of the Chinese catalogues, and the one for names.

Usage: subset.py [FOLDER]

FOLDER holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc. The default is where Debian's
fonts-noto-cjk puts them. Needs fonttools.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
DEBIAN_FOLDER = "/usr/share/fonts/opentype/noto"
SIMPLIFIED_CHINESE_FACE = 2
# DejaVu Sans draws everything below the CJK radicals.
FIRST_CJK = 0x2E80
# The code puts these between the items of a list.
SEPARATORS = "、，"


def characters() -> set[int]:
    catalogues = (HERE.parents[1] / "report" / "locales" / "zh").glob("*.ftl")
    text = SEPARATORS + "".join(path.read_text(encoding="utf-8") for path in catalogues)
    return {ord(letter) for letter in text if ord(letter) >= FIRST_CJK}


def common_characters() -> set[int]:
    """The 3,755 of the first level of GB 2312."""
    codes = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    return {ord(code.decode("gb2312")) for code in codes if code < b"\xd7\xfa"}


def write(source: Path, target: Path, letters: set[int]) -> None:
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE_FACE, recalcTimestamp=False, lazy=True)
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=["*"])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    font.save(target)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FOLDER)
    for weight in ["Regular", "Bold"]:
        write(folder / f"NotoSansCJK-{weight}.ttc", HERE / f"chinese-{weight.lower()}.otf", characters())
    write(folder / "NotoSansCJK-Bold.ttc", HERE / "chinese-names.otf", common_characters())


if __name__ == "__main__":
    main()
