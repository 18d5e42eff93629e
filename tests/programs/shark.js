// Teenage Shark on a flat array of 16 cells.
const input = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const dx = [-1, -1, 0, 1, 1, 1, 0, -1];
const dy = [0, -1, -1, -1, 0, 1, 1, 1];

// The next cell in direction d, or -1 at the wall.
function next(p, d) {
  const x = Math.floor(p / 4) + dx[d];
  const y = (p % 4) + dy[d];
  return x < 0 || x > 3 || y < 0 || y > 3 ? -1 : x * 4 + y;
}

function dfs(old, shark) {
  const sea = old.map((fish) => fish && { ...fish });
  const prey = sea[shark];
  sea[shark] = null;
  for (let n = 1; n <= 16; n++) {
    const p = sea.findIndex((fish) => fish && fish.num === n);
    if (p < 0) continue;
    const fish = sea[p];
    while ([-1, shark].includes(next(p, fish.dir))) fish.dir = (fish.dir + 1) % 8;
    const q = next(p, fish.dir);
    [sea[p], sea[q]] = [sea[q], sea[p]];
  }
  let best = 0;
  for (let p = next(shark, prey.dir); p >= 0; p = next(p, prey.dir)) {
    if (sea[p]) best = Math.max(best, dfs(sea, p));
  }
  return prey.num + best;
}

const start = Array.from({ length: 16 }, (_, p) => ({ num: input[2 * p], dir: input[2 * p + 1] - 1 }));
console.log(String(dfs(start, 0)));
