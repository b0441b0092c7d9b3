total = 0


def gather(a, b=[], *rest, key=None, **others):
    global total
    total += 1
    b.append(a)
    return b, rest, key, others


print(gather(1), gather(2), gather(3, [], 4, key=5, z=6), gather(*[7, []], **{"key": 8}), total)


def counter():
    count = 0

    def step(by=1):
        nonlocal count
        count += by
        return count

    return step


step = counter()
print(step(), step(by=5), [f() for f in [lambda: i for i in range(3)]], [x for x in "ab" for x in x * 2])


def walk(depth):
    print("enter", depth)
    if depth == 0:
        yield "leaf"
        return
    for _ in range(2):
        yield from walk(depth - 1)


for leaf in walk(2):
    print(leaf)
squares = (n * n for n in range(10 ** 9))
print(next(squares), any(s > 10 for s in squares), next(squares), (y := 5) + y)
for n in range(2, 8):
    for divisor in range(2, n):
        if n % divisor == 0:
            break
    else:
        print(n, end=" ")


def describe(value):
    match value:
        case 0 | -1:
            return "small"
        case (0, y):
            return f"axis {y}"
        case [x, *rest] if x > 5:
            return rest
        case str() as text:
            return text
        case None:
            return "none"
        case _:
            return "other"


print([describe(v) for v in (-1, (0, 3), [6, 7, 8], "s", None, 2.5)])


def tally():
    tally.calls += 1


tally.calls = 0
tally()
print(tally.calls, tally.__name__)
