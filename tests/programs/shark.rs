// Teenage Shark on a flat array of (number, direction).
use std::io::Read;

const DX: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
const DY: [i32; 8] = [0, -1, -1, -1, 0, 1, 1, 1];

fn next(p: usize, d: usize) -> Option<usize> {
    let (x, y) = (p as i32 / 4 + DX[d], p as i32 % 4 + DY[d]);
    ((0..4).contains(&x) && (0..4).contains(&y)).then(|| (x * 4 + y) as usize)
}

fn dfs(mut sea: [(usize, usize); 16], shark: usize) -> usize {
    let (prey, dir) = sea[shark];
    sea[shark].0 = 0;
    for n in 1..=16 {
        if let Some(p) = sea.iter().position(|fish| fish.0 == n) {
            loop {
                match next(p, sea[p].1) {
                    Some(q) if q != shark => break sea.swap(p, q),
                    _ => sea[p].1 = (sea[p].1 + 1) % 8,
                }
            }
        }
    }
    let (mut best, mut at) = (0, shark);
    while let Some(p) = next(at, dir) {
        if sea[p].0 != 0 {
            best = best.max(dfs(sea, p));
        }
        at = p;
    }
    prey + best
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace().map(|w| w.parse::<usize>().unwrap());
    let sea = std::array::from_fn(|_| (words.next().unwrap(), words.next().unwrap() - 1));
    println!("{}", dfs(sea, 0));
}
