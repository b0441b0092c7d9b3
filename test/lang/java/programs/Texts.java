import static java.lang.Math.*;

import java.util.*;

public class Texts {
  public static void main(String[] args) {
    String text = "  The quick, brown  fox ";
    System.out.println(Arrays.toString(text.split("\\s+")) + Arrays.toString("a,b,,c,,".split(",")) + text.trim().toUpperCase());
    System.out.println(text.indexOf('q') + text.substring(4, 9) + text.replace('o', '0') + text.replaceAll("[^a-z]", "") + "12".matches("-?\\d+"));
    System.out.println("tile".compareTo("tilt") + " " + "tile".hashCode() + "=".repeat(3) + 1 + 2 + (char) ('a' + 1) + 'a' + 1 + null + 1.0f / 3);
    StringBuilder builder = new StringBuilder("abc").append(1).append('x').append(2.50).insert(0, true).reverse();
    builder.setCharAt(0, 'Z');
    builder.deleteCharAt(builder.length() - 1).setLength(9);
    System.out.println(builder + "\t\u68cb\\\"\101" + String.valueOf(new char[] {'o', 'k'}));
    System.out.printf("%5s|%-5s|%c|%b|%3$C|%05d|%.2f|%%|%4.1s%n", "ab", 7, 'q', true, -42, 1.005, "xyz");
    System.out.println(String.format("%" + 3 + "d", 5) + Integer.toBinaryString(-8) + Long.parseLong("-12") + Integer.toString(255, 16));
    System.out.println(Integer.MAX_VALUE + 1 + " " + Integer.numberOfTrailingZeros(64) + Integer.highestOneBit(100) + Integer.bitCount(-1));
    System.out.println(pow(2, 10) + " " + (int) (log(8) / log(2)) + round(-2.5) + floorMod(-7, 3) + sqrt(2) + abs(-0.0) + 1e7 + 1e-4 + 100.0 / 0);
    System.out.println(Character.isDigit('7') + " " + Character.toUpperCase('a') + Character.getNumericValue('7') + (true ? 1 : 2.0) + (true ? 'a' : 0));
    String mark = "X";
    System.out.println((mark == "X") + " " + (mark == "Y") + """
        two
          lines
        """);
    switch (mark + "Y") {
      case "XY" -> System.out.println("joined");
      default -> System.out.println("apart");
    }
    Scanner in = new Scanner(System.in);
    int first = in.nextInt();
    System.out.println(first + "[" + in.nextLine() + "]" + in.nextDouble() + in.hasNextInt() + in.next());
    while (in.hasNextInt()) System.out.print(in.nextInt() * Integer.parseInt(args[0]));
    System.out.println(in.hasNextLine() + in.nextLine() + in.hasNext());
    in.nextInt();
  }
}
