from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import List, NamedTuple


class Shape(ABC):
    made = 0

    def __init__(self, name):
        Shape.made += 1
        self._name = name

    @abstractmethod
    def area(self): ...

    @property
    def name(self):
        return self._name

    @name.setter
    def name(self, value):
        self._name = value.upper()

    @classmethod
    def unit(cls):
        return cls(1)

    @staticmethod
    def twice(n):
        return 2 * n

    def __lt__(self, other):
        return self.area() < other.area()

    def __repr__(self):
        return f"{type(self).__name__}({self.area()})"


class Square(Shape):
    def __init__(this, side):
        super().__init__("square")
        this.side = side

    def area(self):
        return sum(self.side for _ in range(self.side))

    def __add__(self, other):
        return Square(self.side + other.side)

    def __getitem__(self, key):
        return key

    def __eq__(self, other):
        return self.side == other.side

    def __hash__(self):
        return hash(("square", self.side))


s = Square.unit() + Square(2)
s.name = "big"
print(s, s.name, sorted([s, Square(1)]), Shape.made, s.twice(4), s[1, 2], isinstance(s, Shape), len({s, Square(3)}), Square.area(s))


@dataclass(frozen=True, order=True)
class Cell:
    row: int
    col: int = 0


@dataclass
class Piece:
    cells: List[Cell] = field(default_factory=list)


class Pair(NamedTuple):
    a: int
    b: int = 2


class Side(Enum):
    TOP = auto()
    LEFT = auto()


class Level(IntEnum):
    LOW = 1


print(Piece([Cell(1)]), Piece(), Cell(1, 2) < Cell(2), {Cell(1): 5}[Cell(1, 0)], Pair(1), list(Side), Side(2), Side["TOP"].value)
print(Level.LOW + 1, "ab"[Level.LOW], Side.TOP is Side.TOP, f"{Side.LEFT}", Side.TOP == Side.LEFT)
