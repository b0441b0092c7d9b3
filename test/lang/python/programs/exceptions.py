import sys


class Refused(ValueError):
    def __init__(self, size):
        super().__init__(f"bad size {size}")


class Noisy:
    def __enter__(self):
        return "in"

    def __exit__(self, kind, error, trace):
        print("out", error)
        return kind is KeyError


def refuse():
    raise Refused(3)


def early():
    tile += 1


def check():
    assert 1 > 2, "no"


for risky in (refuse, check, lambda: [1][2], lambda: {}["k"], lambda: 1 // 0, lambda: int("x"), lambda: [1][1.0],
              lambda: "a" + 1, lambda: None[0], lambda: range(2.0), lambda: missing, lambda: [0] * 2.0, lambda: 1 < "a",
              lambda: (1, 2).append(3), lambda: ",".join([1]), lambda: f"{1.5:d}", input, lambda: 1):
    try:
        risky()
    except (LookupError, ArithmeticError) as error:
        print("first", repr(error))
    except Exception as error:
        print(type(error).__name__, error)
    else:
        print("fine")
    finally:
        print("-", end="")
try:
    early()
except UnboundLocalError:
    print("unbound")
with Noisy() as word:
    print(word)
    raise KeyError(1)
try:
    sys.exit(0)
finally:
    print("last")
