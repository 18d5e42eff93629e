// Teenage Shark: Fish objects, copied for each branch.
import java.util.Scanner;

public class Main {
    static class Fish {
        int x, y, dir;
        boolean alive;

        Fish(int x, int y, int dir, boolean alive) {
            this.x = x;
            this.y = y;
            this.dir = dir;
            this.alive = alive;
        }
    }

    static final int[] DX = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DY = {0, -1, -1, -1, 0, 1, 1, 1};
    static int answer = 0;

    static boolean inside(int x, int y) {
        return x >= 0 && x < 4 && y >= 0 && y < 4;
    }

    static void moveFish(int[][] map, Fish[] fishes, int sx, int sy) {
        for (int n = 1; n <= 16; n++) {
            Fish f = fishes[n];
            if (!f.alive) continue;
            int d = f.dir;
            for (int i = 0; i < 8; i++) {
                d = (f.dir + i) % 8;
                int nx = f.x + DX[d], ny = f.y + DY[d];
                if (!inside(nx, ny) || (nx == sx && ny == sy)) continue;
                int other = map[nx][ny];
                if (other != 0) {
                    fishes[other].x = f.x;
                    fishes[other].y = f.y;
                }
                map[f.x][f.y] = other;
                map[nx][ny] = n;
                f.x = nx;
                f.y = ny;
                f.dir = d;
                break;
            }
        }
    }

    static void dfs(int[][] oldMap, Fish[] oldFishes, int x, int y, int sum) {
        int[][] map = new int[4][];
        for (int i = 0; i < 4; i++) map[i] = oldMap[i].clone();
        Fish[] fishes = new Fish[17];
        for (int i = 1; i <= 16; i++) {
            Fish o = oldFishes[i];
            fishes[i] = new Fish(o.x, o.y, o.dir, o.alive);
        }

        Fish prey = fishes[map[x][y]];
        prey.alive = false;
        sum += map[x][y];
        map[x][y] = 0;
        answer = Math.max(answer, sum);

        moveFish(map, fishes, x, y);

        for (int step = 1; step <= 3; step++) {
            int tx = x + DX[prey.dir] * step, ty = y + DY[prey.dir] * step;
            if (!inside(tx, ty)) break;
            if (map[tx][ty] == 0) continue;
            dfs(map, fishes, tx, ty, sum);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[][] map = new int[4][4];
        Fish[] fishes = new Fish[17];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                map[i][j] = sc.nextInt();
                fishes[map[i][j]] = new Fish(i, j, sc.nextInt() - 1, true);
            }
        }
        dfs(map, fishes, 0, 0, 0);
        System.out.println(answer);
    }
}
