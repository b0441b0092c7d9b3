import java.util.*;

public class Pitfalls {
  static class Other {
    static int first() { return 2; }
    static String name = "other" + Pitfalls.start;
  }

  static int start = first();
  static int first() { return 1; }
  int tile;

  int tile(int tile) { return tile == 0 ? this.tile : tile(tile - 1) + 1; }
  static int max(int max, int other) { return other > max ? max(other, max) : max; }

  static class Node<T> {
    T value;
    Node<T> next;
    static int count;
    Node(T value) { this.value = value; count++; }
    public boolean equals(Object other) { return other != null && getClass() == other.getClass() && Objects.equals(value, ((Node<?>) other).value); }
    public int hashCode() { return Objects.hash(value); }
    public String toString() { return "n" + value; }
  }

  enum Mark {
    EMPTY, HOLE;
    static Mark of(int n) { return n < 0 ? HOLE : EMPTY; }
    char letter() { switch (this) { case HOLE: return '#'; default: return name().charAt(0); } }
  }

  public static void main(String args[]) throws InterruptedException {
    System.out.println(start + Other.name + Other.first() + new Pitfalls().tile(3) + max(1, 2));
    String rows[] = new String[2], none = null;
    rows[0] += 1;
    rows[1] += 'c';
    System.out.println(rows[0] + rows[1] + (none + 2) + (none + none));
    List<Character> letters = new ArrayList<>(List.of('a', 'b', 'c'));
    letters.remove((char) 0);
    letters.remove((Character) 'c');
    Queue<Integer> queue = new LinkedList<>(List.of(5, 0));
    queue.remove(0);
    System.out.println(letters + " " + queue);
    int i = 0, cells[] = {1, 2, 3};
    cells[i++] = cells[i++] += i;
    i += i++ + ++i;
    char[][] grid = new char[2][];
    grid[0] = new char[] {'x', 0};
    grid[0][1] += 65.9;
    System.out.println(grid[0]);
    System.out.println(Arrays.toString(cells) + i + (grid[1] == null) + (byte) 200 + (int) 1e20 + (long) Double.NaN + 5 / 2 * 2.0 + -5 % 3);
    Set<Node<String>> nodes = new HashSet<>();
    for (String word : "c b a b".split(" ")) nodes.add(new Node<>(word));
    System.out.println(nodes + " " + Node.count + nodes.iterator().next().count + Mark.of(-1).letter() + Mark.of(0).letter());
    class Tally {
      int sum;
      void add() { sum += args.length; }
    }
    Tally tally = new Tally();
    Thread worker = new Thread(tally::add);
    worker.start();
    worker.join();
    Integer[] boxes = {3, 1, 2};
    Arrays.sort(boxes, new Comparator<Integer>() { public int compare(Integer a, Integer b) { return b - a; } });
    Integer count = 0;
    count++;
    Character letter = 'a';
    letter++;
    Object[] mixed = {1, 2L, 'c', 1.5f, "s", null};
    System.out.printf("%s %s %s %s %s %s%n", mixed);
    System.out.println(tally.sum + Arrays.asList(boxes).toString() + count + letter + mixed[1].equals(2) + (mixed[3] instanceof Number));
    do i--; while (i > 0 && i % 3 != 0);
    System.out.println(i + " " + (i > 0 ? null : 0) + (0.1 + 0.2) + (float) 0.1 + 100.0f / 3 + (1 << 33) + (1L << 33));
  }
}
