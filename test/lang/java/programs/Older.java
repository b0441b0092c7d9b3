import java.util.*;

public class Older {
  public static void main(String[] args) {
    Hashtable<Integer, String> table = new Hashtable<>();
    table.put(1, "a");
    System.out.println(table.get(1) + table.get(2) + table.contains("a") + table.contains(1) + table.containsKey(1));
    Vector<Integer> vector = new Vector<>(List.of(1, 2, 3));
    vector.setElementAt(7, 0);
    vector.insertElementAt(8, 1);
    vector.removeElementAt(2);
    System.out.println(vector.addAll(1, List.of(4, 5)) + " " + vector);
    int[][] rows = {{1, 5}, {3}};
    System.out.println(Arrays.stream(rows).flatMapToInt(Arrays::stream).sum());
    System.out.println(new Date().getTime() >= 0);
    table.put(2, null);
  }
}
