"""Cuts the outlines that a PNG figure's captions need out of Noto Sans CJK SC, into src/engine/draw/raster/outlines.json.

Run it when a caption gains a character: python3 scripts/figure-font.py NotoSansCJK-Regular.ttc
It needs fontTools. Debian has both, in fonts-noto-cjk and python3-fonttools.
"""
import json
import math
import sys
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTCollection

EM = 200
CAPTIONS = ["src/words/engine/figure-words.ts", "src/words/engine/tile-words.ts"]
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"


class Flattener(BasePen):
    """Collects closed polygons, with each curve as a few straight pieces."""

    def __init__(self, glyphs):
        super().__init__(glyphs)
        self.polygons = []

    def _moveTo(self, point):
        self.polygons.append([point])

    def _lineTo(self, point):
        self.polygons[-1].append(point)

    def _curveToOne(self, b, c, d):
        a = self.polygons[-1][-1]
        bend = math.dist(a, b) + math.dist(b, c) + math.dist(c, d) - math.dist(a, d)
        pieces = min(5, 1 + round(math.sqrt(bend / 4)))
        for t in (piece / pieces for piece in range(1, pieces + 1)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            self.polygons[-1].append([sum(w * p[axis] for w, p in zip(weights, (a, b, c, d))) for axis in (0, 1)])


def spelt(font, character):
    """The advance, then each polygon as steps from the origin, with y downwards."""
    size, rise = (0.7, 0.33 * EM) if character in RAISED else (1, 0)
    plain = str(RAISED.index(character)) if character in RAISED else character
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(plain)]]
    pen = Flattener(glyphs)
    glyph.draw(pen)
    unit = size * EM / font["head"].unitsPerEm
    parts = [str(round(glyph.width * unit))]
    for polygon in pen.polygons:
        points = [(0, 0)] + [(round(x * unit), -round(y * unit + rise)) for x, y in polygon]
        parts.append(" ".join(f"{x - px} {y - py}" for (px, py), (x, y) in zip(points, points[1:])))
    return ",".join(parts)


font = next(each for each in TTCollection(sys.argv[1]) if each["name"].getDebugName(1) == "Noto Sans CJK SC")
used = "".join(Path(file).read_text(encoding="utf8") for file in CAPTIONS) + "".join(map(chr, range(32, 127))) + "×−…" + RAISED
outlines = {character: spelt(font, character) for character in sorted(set(used) - {"\n"})}
text = json.dumps(outlines, ensure_ascii=False, indent=2)
Path("src/engine/draw/raster/outlines.json").write_text(text + "\n", encoding="utf8")
