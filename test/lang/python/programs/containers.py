import copy
import heapq
import itertools
from collections import Counter, defaultdict, deque, namedtuple
from functools import lru_cache, reduce
from pprint import pprint

a = list(range(10))
a[2:5] = ["x"]
a[::3] = [7, 8, 9]
del a[0], a[-2:]
a.insert(1, None)
a += (1, 2)
print(a, a[::-2], a.pop(0), a.index(1), (1,), (), [1, 2] < [1, 3], range(1, 9, 2)[1:], 3 in range(0, 9, 3))
shared = [[0] * 2] * 2
own = copy.deepcopy([[0] * 2 for _ in range(2)])
shared[0][0] = own[0][0] = 1
first, *middle, (p, q) = 1, 2, 3, (4, 5)
print(shared, own, first, middle, p, q, [*a[:2], *"ab"], *map(str, [1]), *shared[0], list(zip(*own)))
d = {(0, 1): "a", 1: "b", True: "c", **{"k": None}}
d[2, 3] = d.get(9, 0)
print(d, d.items(), list(d.values()), d.pop("k"), {k: v for k, v in enumerate("ab", 1)}, dict(x=1), dict.fromkeys("ab", 0))
print({(r, c) for r in range(4) for c in range(3) if r != c}, set([100, 8, 16, -1, 33, 64]), {3, 1, 2} - {2}, set())
print(sorted({"b", "a"}), sorted(["bb", "a", "cc"], key=len, reverse=True), {1, 2} <= {1, 2, 3}, frozenset([1]))
groups = defaultdict(list)
groups[1].append(2)
queue = deque([1, 2])
queue.appendleft(0)
Point = namedtuple("Point", "x y")
print(groups, Counter("abracadabra"), queue.popleft(), queue, Point(1, y=2), Point(1, 2)._replace(x=3).x, Point(1, 2) == (1, 2))
print(list(itertools.product((0, 1), repeat=2)), list(itertools.permutations("abc", 2)), next(itertools.count(5)))
heap = [5, 3, 8, 1, 9, 2]
heapq.heapify(heap)
heapq.heappush(heap, 4)
print(heapq.heappop(heap), heap, reduce(lambda x, y: x * y, range(1, 6)))
pprint([[r * c for c in range(8)] for r in range(8)])
pprint({"b": [list(range(30))], "a": (1,)})


@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


print(fib(90))
