// Much of what learners write. It prints a digest of all that it works out.
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Syntax {
    static long digest;
    static final int N = 4, WAYS[] = {1, 2};
    static int[][] table = new int[N][N];
    static List<int[]> places = new ArrayList<>();
    static { digest = 1; }

    static void note(long n) { digest = (digest * 31 + n + 1000) % 1000003; }

    record Place(int x, int y) {
        Place { if (x < 0) throw new IllegalArgumentException(); }
        Place(int both) { this(both, both); }
        int sum() { return x + y; }
    }
    enum Way {
        UP(1), DOWN(-1);
        static final Way[] ALL = values();
        final int step;
        Way(int step) { this.step = step; }
    }
    interface Swimmer { int[] NONE = {0}; int speed(); default int twice() { return 2 * speed(); } }
    static class Fish implements Comparable<Fish>, Cloneable {
        final int number;
        final int[] place;
        byte way;
        Fish(int n) { number = n; this.place = new int[] {n, n}; }
        Fish() { this(1); }
        @Override public int compareTo(Fish other) { return this.number - other.number; }
        @Override public Fish clone() {
            try { return (Fish) super.clone(); } catch (CloneNotSupportedException e) { return null; }
        }
    }
    static class Shark extends Fish { Shark() { super(9); super.way = 2; } }
    class Inner { int seen = own; int read() { return Syntax.this.own + seen; } }
    int own = 3;

    static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
    static int total(int... all) { int sum = 0; for (int it : all) sum += it; return sum; }
    static int size(List<Fish> all) { return all.size(); }
    static List<Fish> none() { return new ArrayList<>(); }
    static int forever(int n) { while (true) { if (n++ > 3) return n; } }

    static void numbers() {
        final int two = 2;
        byte small = 1 + two;
        char letter = 'a';
        short middle;
        middle = two;
        small = 5;
        small += 200;
        letter++;
        letter += 1;
        char next = (char) (letter + 1), fixed = 'a' + N;
        byte[] bytes = {N, two};
        long wide = small > 0 ? 1 : 2L;
        Integer boxed = 1000, same = 1000;
        Long big = 3L;
        double half = small / 2.0;
        int late, i = 0;
        if (wide > 0 && (late = 3) > 0) note(late);
        table[i++][i++] = i--;
        note(small + letter + next + fixed + middle + bytes[0] + (long) half + big + table[0][1]);
        note((boxed.equals(same) ? 1 : 0) + ("" + letter + small + (i > 0 ? letter : 0)).hashCode());
        switch (i) { case two: note(1); case N - 3: int own = 4; note(own); break; default: note(3); }
        note(switch (Way.ALL[i]) { case UP -> 1; case DOWN -> { int it = i * 2; yield it; } });
        switch (i) { case 1 -> note(7); default -> { note(8); } }
        outer:
        for (int r = 0, c; r < N; r++)
            for (c = 0; ; c++) { if (c > r) continue outer; if (r == 3) break outer; note(c); }
        do i--; while (i > 0);
        int found;
        for (;;) { found = 2; break; }
        note(found + forever(1) + total() + total(1, 2) + total(WAYS) + Swimmer.NONE[0]);
    }

    static void objects() throws Exception {
        List<Fish> school = new ArrayList<>(Arrays.asList(new Fish(3), new Fish(), new Shark()));
        Collections.sort(school);
        school.sort((a, b) -> b.number - a.number);
        school.sort(Comparator.comparingInt((Fish it) -> it.number).reversed());
        school.forEach(it -> note(it.number));
        school.get(0).way++;
        Map<Integer, List<Place>> byRow = new HashMap<>();
        byRow.computeIfAbsent(1, key -> new ArrayList<>()).add(new Place(2));
        for (Map.Entry<Integer, List<Place>> entry : byRow.entrySet()) note(entry.getValue().get(0).sum());
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.add(new int[] {2, 1});
        Queue<Fish> queue = new PriorityQueue<>(Comparator.comparingInt(it -> it.number));
        queue.offer(school.get(1).clone());
        List<Integer> row = IntStream.range(0, N).boxed().collect(Collectors.toList());
        row.remove(1);
        row.remove(Integer.valueOf(3));
        int[][] copy = Arrays.stream(table).map(int[]::clone).toArray(int[][]::new);
        Map<Boolean, Long> counts = school.stream().collect(Collectors.groupingBy(it -> it.number > 2, Collectors.counting()));
        var best = school.stream().filter(Objects::nonNull).mapToInt(it -> it.number).max().orElse(0);
        Swimmer swimmer = new Swimmer() { public int speed() { return best; } };
        IntBinaryOperator add = (a, b) -> { return a + b; };
        Function<Integer, Integer> next;
        next = best > 0 ? it -> it + 1 : it -> it;
        Runnable later = () -> { note(5); };
        later = () -> note(6);
        later.run();
        Object any = school.get(0);
        if (any instanceof Shark shark && shark.way > 0) note(shark.way);
        if (!(any instanceof Fish fish)) return;
        try (Scanner in = new Scanner("4")) { note(in.nextInt()); } finally { note(fish.place.length); }
        List<Fish> empty;
        empty = new ArrayList<>();
        note(heap.peek()[1] + queue.poll().number + row.size() + copy[0][1] + counts.get(true));
        note(swimmer.twice() + add.applyAsInt(1, 2) + next.apply(1) + larger(1, 2) + size(empty));
        note(size(new ArrayList<>()) + size(none()) + new Syntax().new Inner().read() + Way.UP.step);
    }

    public static void main(String[] args) throws Exception {
        numbers();
        objects();
        System.out.println(digest);
    }
}
