// Teenage Shark: no grid, only a list of the living fish.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Listed {
    static class Fish {
        int number, row, column, way;

        Fish(int number, int row, int column, int way) {
            this.number = number;
            this.row = row;
            this.column = column;
            this.way = way;
        }
    }

    private final int[][] steps = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

    static Fish at(List<Fish> school, int row, int column) {
        for (Fish fish : school) if (fish.row == row && fish.column == column) return fish;
        return null;
    }

    int eat(List<Fish> before, Fish meal) {
        List<Fish> school = new ArrayList<>();
        for (Fish fish : before) if (fish != meal) school.add(new Fish(fish.number, fish.row, fish.column, fish.way));
        next:
        for (Fish fish : school) {
            for (; ; fish.way = (fish.way + 1) % 8) {
                int row, column;
                row = fish.row + steps[fish.way][0];
                column = fish.column + steps[fish.way][1];
                if (row < 0 || row > 3 || column < 0 || column > 3 || row == meal.row && column == meal.column) continue;
                Fish other = at(school, row, column);
                if (other != null) {
                    other.row = fish.row;
                    other.column = fish.column;
                }
                fish.row = row;
                fish.column = column;
                continue next;
            }
        }
        int best = 0;
        for (int k = 1; k < 4; k++) {
            Fish prey = at(school, meal.row + k * steps[meal.way][0], meal.column + k * steps[meal.way][1]);
            if (prey != null) best = Math.max(best, eat(school, prey));
        }
        return meal.number + best;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<Fish> all = new ArrayList<>();
        for (int cell = 0; cell < 16; cell++) all.add(new Fish(input.nextInt(), cell / 4, cell % 4, input.nextInt() - 1));
        Fish first = all.get(0);
        all.sort((a, b) -> a.number - b.number);
        System.out.println(new Listed().eat(all, first));
    }
}
