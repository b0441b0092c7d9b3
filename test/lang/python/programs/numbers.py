import math

print(2 ** 100, -7 // 2, -7 % 3, 7 % -3, 7 / 2, 2 ** -2, 10 ** 20 // 3, -(10 ** 20) % 7, 10 ** 25 / 3, 1 << 70, -5 >> 1)
print(0.1 + 0.2, 1e16, 1e-5, 123456789.125, -0.0, 7.5 // 2, -7.5 % 2, 1.1 ** 10, 2 ** 0.5, float("inf"), 10.0 ** -3)
print(True + True, True & False, not 0, ~5, 3 < 4 < 5, 1 == 1.0, 0 or "x", 0x1F, 1_000, divmod(-7, 2), pow(3, 200, 1001))
print(round(2.5), round(3.5), round(2.675, 2), round(-0.4), int(-3.9), int(" 12 "), int("ff", 16), float("1e3"), abs(-2.0))
print(bin(10), hex(-255), (255).bit_length(), (4.0).is_integer(), max(1, 2.5), min([3, 1], default=0), sum([0.5, 1]))
print([math.log(2 ** k, 2) for k in range(1, 40)], [math.log(4 ** k) / math.log(4) for k in range(1, 20)])
print(math.log2(1024), math.sqrt(2), math.pow(2, 3), math.floor(-0.5), math.ceil(2.1), math.factorial(25), math.gcd(12, -18))
print(math.comb(10, 3), math.isqrt(99), math.log10(1000), math.pi, hash((1, 2)), type(1), type(2.0).__name__)
