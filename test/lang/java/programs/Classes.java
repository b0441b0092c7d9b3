import java.util.*;

public class Classes {
  static int made;
  static final int[] SQUARES = new int[4];
  static { for (int i = 0; i < 4; i++) SQUARES[i] = i * i; }
  private int base = 10;

  interface Shape {
    int SIDES = 4;
    double area();
    default String describe() { return getClass().getSimpleName() + " " + area(); }
    static Shape unit() { return () -> 1; }
  }

  abstract static class Named implements Shape, Comparable<Named> {
    protected String name = "shape" + made++;
    Named() { System.out.println("Named sees " + area()); }
    public int compareTo(Named other) { return Double.compare(area(), other.area()); }
    @Override public String toString() { return name; }
    private String secret() { return "base"; }
    String tell() { return secret(); }
  }

  static class Box extends Named {
    int width = 2, height;
    { height = width + 1; }
    Box() { this(5); }
    Box(int width) { super(); this.width = width; }
    public double area() { return width * height; }
    public String toString() { return "box:" + super.toString(); }
    String secret() { return "box"; }
  }

  class Counter {
    int count;
    int next() { return base + Classes.this.base + twice(++count); }
  }

  enum Turn {
    LEFT(-1), RIGHT(1) { String mark() { return ">"; } };
    final int step;
    Turn(int step) { this.step = step; }
    String mark() { return "<"; }
    Turn other() { return values()[1 - ordinal()]; }
  }

  record Cell(int row, int column) {
    Cell { if (row < 0) row = 0; }
    Cell(int both) { this(both, both); }
    int sum() { return row() + column; }
  }

  static class Pair<A, B extends Comparable<B>> {
    A first;
    B second;
    Pair(A first, B second) { this.first = first; this.second = second; }
    public boolean equals(Pair<A, B> other) { return true; }
  }

  static class Late {
    static int value = 3;
    static { System.out.println("Late starts"); }
  }

  int twice(int n) { return 2 * n; }
  static String show(Object x) { return "object"; }
  static String show(String x) { return "string"; }
  static String show(long x) { return "long"; }
  static String show(Integer x) { return "box"; }
  static String show(int[] x) { return "array"; }
  static String show(int x, int... rest) { return "many" + rest.length; }

  public static void main(String[] args) {
    List<Named> shapes = new ArrayList<>(List.of(new Box(), new Box(1)));
    Collections.sort(shapes);
    System.out.println(shapes + shapes.get(0).describe() + Shape.unit().area() + Shape.SIDES + shapes.get(1).tell());
    Counter counter = new Classes().new Counter();
    System.out.println(counter.next() + " " + counter.next() + Arrays.toString(SQUARES));
    for (Turn turn : Turn.values())
      switch (turn) {
        case LEFT: System.out.print(turn.mark() + turn.other());
        default: System.out.println(turn + turn.mark() + turn.step + Turn.valueOf("LEFT").compareTo(turn));
      }
    Object cell = new Cell(-1, 2);
    if (cell instanceof Cell found && found.sum() == 2) System.out.println(found + " " + found.equals(new Cell(0, 2)) + new Cell(3).hashCode());
    Object text = "a";
    System.out.println(show(text) + show("a") + show(1) + show(Integer.valueOf(1)) + show('c') + show(1.5) + show(SQUARES) + show(1, 2, 3));
    Pair<String, Integer> pair = new Pair<>("a", 1);
    System.out.println(pair.first.length() + pair.second + " " + List.of(pair).contains(new Pair<>("a", 1)));
    int offset = 7;
    Iterable<Integer> countdown = new Iterable<>() {
      public Iterator<Integer> iterator() {
        return new Iterator<>() {
          int left = 3;
          public boolean hasNext() { return left > 0; }
          public Integer next() { return offset + left--; }
        };
      }
    };
    for (int each : countdown) System.out.print(each);
    Late.value = 4;
    System.out.println(Late.value++ + " " + Late.value);
    List<Runnable> tasks = new ArrayList<>();
    for (String word : args) tasks.add(() -> System.out.println(word + offset));
    tasks.forEach(Runnable::run);
    System.out.println(switch (args.length) { case 1, 2 -> 1; case 3 -> { yield 2.5; } default -> throw new Error(); });
  }
}
