import java.io.*;
import java.util.*;

public class Exceptions {
  static class BadSize extends IllegalArgumentException {
    BadSize(int size) { super("size " + size); }
  }

  static int attempt(int which) {
    int[] cells = new int[2];
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
    try {
      switch (which) {
        case 0: return cells[2];
        case 1: return 1 / cells[0];
        case 2: return Integer.parseInt("x1");
        case 3: throw new BadSize(which);
        case 4: return list.get(3);
        case 5: for (int each : list) list.add(each);
        case 6: return new HashMap<String, Integer>().get("none");
        case 7: return new int[-1].length;
        case 8: System.out.printf("half %d", 0.5);
        case 9: return (Integer) (Object) "text";
        case 10: return new Stack<Integer>().pop();
        default: return which;
      }
    } catch (ArithmeticException | IndexOutOfBoundsException | NegativeArraySizeException e) {
      System.out.println(e);
    } catch (IllegalArgumentException e) {
      System.out.println(which == 8 ? "format" : e.getMessage());
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getSimpleName());
    } finally {
      System.out.print("finally ");
    }
    return -1;
  }

  public static void main(String[] args) throws IOException {
    for (int which = 0; which < 12; which++) System.out.println(attempt(which));
    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
      for (String line; (line = in.readLine()) != null; ) {
        StringTokenizer words = new StringTokenizer(line);
        out.println(words.countTokens() + words.nextToken());
      }
    }
    System.out.println("before the writer");
    out.flush();
    out.println("never flushed");
    throw new IllegalStateException("done");
  }
}
