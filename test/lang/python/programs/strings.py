import string

n, x, s = 42, 3.14159, "棋盘 cover"
print(f"{n:5d}|{n:<5}|{n:^6}|{n:05}|{n:+}|{n:#x}|{10 ** 9:,}|{x:.2f}|{x:10.3e}|{x:.3}|{0.256:.1%}|{s!r:>12}|{{}}|{n = }")
print(f"{n:{n // 10}d}|{x:{8}.{2}f}|{'a':*^7}|{True}|{True:3}|{None}|{100.0:.3}|{12.0:.3}|{n:>{len(s)}}")
print("%3d|%-4s|%05.1f|%x|%c|%%|%*d|%r|%g" % (n, "ab", x, 255, 65, 4, 7, "q", 1e-5), "%(a)s" % {"a": 1}, "%d" % 2.9, "%s" % [1])
print("{} {:>4} {name} {{x}}".format(1, "b", name=[1]), "{1}{0[0]}".format("ab", 2), "{:{w}}".format(3, w=4))
print(s.upper(), s[::-1], s[1:4], s.center(13, "-"), "ab".center(5), s.find("o"), s.split(), "a,b,,c".split(",", 2))
print("  x ".strip(), "xxay".lstrip("x"), "-7".zfill(4), "a b".title(), "abc".replace("b", "--"), "12".isdigit(), "a" * 3)
print(repr("it's"), repr('\t"\'\\\x00'), r"a\n", r"\\", "a" "b", len("😀a"), "😀ab"[1], chr(9608), ord("é"), "\033[0m\u2588")
print("""one
  two\
 three""".splitlines(), "a=b=c".partition("="), "a b c".rsplit(None, 1), string.ascii_uppercase[:3], sep="|", end="!\n")
