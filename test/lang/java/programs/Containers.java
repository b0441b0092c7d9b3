import java.awt.Point;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Containers {
  public static void main(String[] args) {
    List<Integer> list = new ArrayList<>(Arrays.asList(5, 3, 9, 1, 3));
    list.remove(1);
    list.remove(Integer.valueOf(9));
    list.add(1, 8);
    list.sort(Comparator.reverseOrder());
    list.removeIf(n -> n == 5);
    System.out.println(list + " " + list.indexOf(3) + Collections.max(list) + list.subList(0, 2) + list.hashCode());
    Deque<Character> deque = new ArrayDeque<>();
    Stack<Character> stack = new Stack<>();
    for (char c : "tile".toCharArray()) { deque.push(c); stack.push(c); }
    System.out.println("" + deque.pop() + deque.pollLast() + stack.pop() + stack.peek() + deque + stack);
    PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[0] - b[0]);
    for (int i = 0; i < 12; i++) queue.add(new int[] {i * 7 % 4, i});
    while (!queue.isEmpty()) System.out.print(queue.poll()[1] + " ");

    Map<String, List<Integer>> groups = new HashMap<>();
    Set<Point> points = new HashSet<>();
    TreeMap<Double, Long> sorted = new TreeMap<>();
    Random random = new Random(42);
    for (int i = 0; i < 40; i++) {
      groups.computeIfAbsent("w" + random.nextInt(500), key -> new LinkedList<>()).add(i);
      if (i < 9) points.add(new Point(random.nextInt(4), random.nextInt(3)));
      sorted.merge(i % 7 / 2.0, random.nextLong() % 9, Long::sum);
    }
    System.out.println(groups + "\n" + points + "\n" + sorted + sorted.floorKey(1.2) + sorted.firstKey() + random.nextDouble());
    List<Map.Entry<Double, Long>> entries = new ArrayList<>(sorted.entrySet());
    entries.sort(Map.Entry.comparingByValue());
    for (var entry : entries) System.out.print(entry.getKey() + ":" + entry.getValue() + " ");
    List<String> words = new ArrayList<>(new TreeSet<>(groups.keySet()));
    Collections.shuffle(words, random);
    words.sort(Comparator.comparing(String::length).thenComparing(word -> word.charAt(1)).reversed());
    System.out.println(String.join("/", words) + new HashSet<>(words));
    Iterator<Point> each = points.iterator();
    while (each.hasNext()) if (each.next().x == 2) each.remove();
    Point moved = new Point(1, 2);
    moved.translate(2, 2);
    System.out.println(points.size() + " " + moved.distance(0, 0) + moved.getX() + moved.equals(new Point(3, 4)));

    int[][] vast = new int[1025][1025];
    for (int[] row : vast) Arrays.fill(row, -1);
    int[] part = Arrays.copyOfRange(vast[700], 1022, 1027);
    System.arraycopy(new int[] {4, 2}, 0, part, 1, 2);
    int[] copy = part.clone();
    Arrays.sort(copy);
    char[][] jagged = {{'a'}, {98, 'c'}, new char[0]};
    BiFunction<Integer, Integer, Integer> add = (a, b) -> a + b;
    System.out.println(Arrays.toString(part) + Arrays.binarySearch(copy, 3) + Arrays.deepToString(jagged) + add.apply(1, 2));
    System.out.println(Arrays.toString(list.toArray(new Integer[0])) + Arrays.toString(new double[2]) + (new boolean[1][1])[0][0]);
    System.out.println(Arrays.stream(part).filter(n -> n != 0).mapToObj(n -> "<" + n + ">").collect(Collectors.joining(" ")));
    Optional<String> some = Optional.of("tile"), none = Optional.ofNullable(null);
    some.ifPresent(word -> System.out.print(word));
    none.ifPresent(word -> System.out.print(word));
    System.out.println(some.get() + some.isEmpty() + none.orElse("none") + Optional.empty().isPresent());
    IntStream.range(0, 3).map(n -> { System.out.print("m"); return n * n; }).forEach(System.out::print);
    System.out.println(words.stream().mapToInt(String::length).sum() + " " + "tile".chars().distinct().sorted().boxed().toList());
    System.out.println(Arrays.stream(part).max().getAsInt() + " " + Arrays.stream(part).average().orElse(0) + list.stream().count());
  }
}
