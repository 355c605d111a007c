#!/usr/bin/env python3
"""Rebuilds the embedded Chinese fonts from the characters of the Chinese catalogues.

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


def write(source: Path, target: Path) -> None:
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE_FACE, recalcTimestamp=False, lazy=True)
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=["*"])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters())
    subsetter.subset(font)
    font.save(target)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FOLDER)
    for weight in ["Regular", "Bold"]:
        write(folder / f"NotoSansCJK-{weight}.ttc", HERE / f"chinese-{weight.lower()}.otf")


if __name__ == "__main__":
    main()
