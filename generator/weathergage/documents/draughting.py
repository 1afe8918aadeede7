"""What our own figures are made of: bearings, lettering, arrows and hulls."""

import math
from dataclasses import dataclass, replace

from weathergage import fonts
from weathergage.documents.drawing import Drawing, Label, Paint, Pen, Placed, Point, Polygon, Shape, toward

_LEADING = 1.12 * fonts.MM_PER_POINT  # for each point of type
# One side of a hull from bow to stern, as parts of her length and her beam.
_HULL = ((0.5, 0), (0.45, 0.2), (0.38, 0.35), (0.29, 0.45), (0.16, 0.5), (-0.2, 0.5), (-0.38, 0.44), (-0.5, 0.33))


@dataclass(frozen=True)
class Type:
    face: fonts.Face
    size: float
    paint: Paint = "ink"

    def width(self, text: str) -> float:
        return fonts.width(text, self.face, self.size)

    def fitted(self, text: str, room: float, smallest: float) -> "Type":
        """This type, shrunk as far as `smallest` to keep the longest word of `text` whole."""
        needed = max([room, *map(self.width, text.split())])
        return replace(self, size=max(smallest, math.floor(self.size * (room / needed) * 10) / 10))

    def at(self, middle: Point, text: str, angle: float = 0) -> Label:
        """One line, with its capitals centred on a point."""
        x, y = toward(middle, angle + 180, 0.33 * self.size * fonts.MM_PER_POINT)
        return Label(x, y, text, self.size, self.face, self.paint, "middle", angle)


TITLE = Type("serif-bold", 11.5, "accent")
NOTE = Type("serif-italic", 8.5)
SMALL = Type("sans", 7, "muted")
STAMP = Type("sans-bold", 7, "accent")


def lettering(room: float, *parts: tuple[str, Type], gap: float = 0) -> Drawing:
    """Centred lines wrapped to `room`, in a drawing no larger than they need."""
    wrapped = [(fonts.wrap(text, each.face, each.size, room), each) for text, each in parts if text]
    width = max((each.width(line) for lines, each in wrapped for line in lines), default=0)
    labels, y = [], 0.0
    for lines, each in wrapped:
        y += gap if y else 0
        for line in lines:
            labels.append(each.at((width / 2, y + each.size * _LEADING * 0.47), line))
            y += each.size * _LEADING
    return Drawing(width, y, tuple(labels))


def corners(drawing: Drawing, middle: Point, angle: float = 0) -> list[Point]:
    """Where the corners of a drawing fall when it is centred on a point and turned, from its top left."""
    ends = (toward(middle, angle, way * drawing.height / 2) for way in (1, -1))
    return [toward(end, angle + 90, way * drawing.width / 2) for end in ends for way in (-1, 1)]


def centred(drawing: Drawing, middle: Point, angle: float = 0) -> Placed:
    return Placed(*corners(drawing, middle, angle)[0], drawing, angle, shared=False)


def hung(drawing: Drawing, x: float, top: float) -> Placed:
    """A drawing centred on `x`, below the height `top`."""
    return Placed(x - drawing.width / 2, top, drawing, shared=False)


def arrow(tail: Point, bearing: float, length: float, head: float) -> Shape:
    """`head` is the length of its head."""
    neck = toward(tail, bearing, length - head)
    side = [(tail, 0.11), (neck, 0.11), (neck, 0.42)]
    left, right = ([toward(point, bearing + turn, head * part) for point, part in side] for turn in (-90, 90))
    return Polygon((*left, toward(tail, bearing, length), *reversed(right)), "accent")


def hull(middle: Point, bearing: float, length: float, beam: float, fill: Paint = "white") -> Shape:
    """A ship from above, with her bow on the bearing."""
    side = [(toward(middle, bearing, along * length), across * beam) for along, across in _HULL]
    port, starboard = ([toward(keel, bearing + turn, out) for keel, out in side] for turn in (-90, 90))
    return Polygon((*port, *reversed(starboard[1:])), fill, Pen("accent", 0.6))
