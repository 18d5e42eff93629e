use proptest::prelude::*;

use super::*;
use crate::cases::suite;
use crate::mistakes::{CATALOGUE, Kind};
use crate::render::{comparison, trace};
use crate::testing::seeded;
use crate::{Action, Board, Cell, Sea, Tree};

fn sample() -> Board {
    suite().next().unwrap().1
}

fn read(board: &Board, log: impl AsRef<[u8]>) -> Comparison {
    compare(&GameMap::new(board), log.as_ref()).unwrap()
}

/// The first wrong line, and how many blocks were right and unread.
fn summary(found: &Comparison) -> (Option<u64>, u64, u64) {
    (found.wrong.as_ref().map(|wrong| wrong.line), found.right_boards, found.unread)
}

fn grid(sea: &Sea, cell: impl Fn(&Sea, Cell) -> String, separator: &str) -> String {
    let cells = Vec::from_iter(Cell::all().map(|at| cell(sea, at)));
    cells.chunks(4).map(|row| row.join(separator) + "\n").collect()
}

fn number(sea: &Sea, cell: Cell) -> String {
    sea[cell].map_or(0, |fish| fish.number()).to_string()
}

fn direction(sea: &Sea, cell: Cell) -> String {
    sea[cell].map_or(0, |fish| fish.direction().number() - 1).to_string()
}

fn round_ends(board: &Board) -> Vec<Sea> {
    Tree::new(board).nodes().map(|node| *node.round.end()).collect()
}

#[test]
fn logs_that_were_once_misread() {
    let cases = [
        ("none_cells_wrong", (Some(6), 1, 0)),
        ("echo_then_arrows_wrong", (Some(5), 1, 0)),
        ("dirs_by_fish", (None, 6, 0)),
        ("quoted_S", (None, 6, 0)),
        ("arrows", (None, 6, 0)),
        ("cr_only", (Some(2), 0, 0)),
        ("fish_table", (None, 1, 0)),
        ("moves", (None, 0, 6)),
    ];
    for (name, expected) in cases {
        let log = std::fs::read(format!("tests/data/logs/{name}.log")).unwrap();
        assert_eq!(summary(&read(&sample(), log)), expected, "{name}");
    }
}

#[test]
fn each_style_is_read_whole_and_its_wrong_board_is_found() {
    let marked = |marker: &'static str, fish: fn(&Sea, Cell) -> String| {
        move |sea: &Sea, cell: Cell| match sea[cell] {
            Some(_) => fish(sea, cell),
            None if cell == sea.shark => marker.into(),
            None => ".".into(),
        }
    };
    let pair = |sea: &Sea, cell| format!("({}, {})", number(sea, cell), direction(sea, cell));
    let walled = |sea: &Sea| {
        let rows =
            String::from_iter(grid(sea, number, " ").lines().map(|row| format!("-1 {row} -1\n")));
        format!("{rows}{}\n", ["-1"; 6].join(" "))
    };
    let listed = |sea: &Sea| {
        let fish = (1..=16).filter_map(|number| sea.find(number));
        fish.map(|(cell, fish)| {
            format!("{}번 물고기: {cell} 방향 {}\n", fish.number(), fish.direction().number())
        })
        .collect::<String>()
            + "--\n"
    };
    let styles: [&dyn Fn(&Sea) -> String; 8] = [
        &|sea| grid(sea, marked("★", number), " "),
        &|sea| grid(sea, marked("상", number), "\t"),
        &|sea| grid(sea, marked("shark", pair), ", "),
        &|sea| grid(sea, |sea, cell| format!("\x1b[1;31m{}\x1b[0m", number(sea, cell)), " "),
        &|sea| grid(sea, |sea, cell| format!("{}번", number(sea, cell)), " | "),
        &|sea| grid(sea, marked("S", |sea, cell| sea[cell].unwrap().to_string()), " "),
        &walled,
        &listed,
    ];
    let seas = round_ends(&sample());
    let mut wrong = seas[1];
    wrong.grid.swap(0, 3);
    for style in styles {
        let right = String::from_iter(seas.iter().map(style));
        assert_eq!(summary(&read(&sample(), &right)), (None, 6, 0), "{right}");
        let line = right.lines().count() as u64 + 1;
        assert_eq!(
            summary(&read(&sample(), right + &style(&wrong))),
            (Some(line), 6, 0),
            "{}",
            style(&wrong)
        );
    }
}

#[test]
fn directions_may_come_before_or_after_their_board() {
    for (_, board) in suite().step_by(6) {
        for order in [[direction, number], [number, direction]] {
            let prints = round_ends(&board)
                .into_iter()
                .flat_map(|sea| order.map(|cell| grid(&sea, cell, " ") + "\n"));
            let found = read(&board, String::from_iter(prints));
            assert!(found.wrong.is_none() && found.unseen.is_none(), "{board}");
        }
    }
}

#[test]
fn a_long_log_loses_no_board_between_batches() {
    let seas = round_ends(&sample());
    let mut wrong = seas[1];
    wrong.grid.swap(0, 3);
    let prints: [fn(usize, &Sea) -> String; 3] = [
        |_, sea| grid(sea, number, " "),
        |step, sea| format!("0 1 2 {step}\n{}", grid(sea, number, " ")),
        |step, sea| format!("step {step}\n{}{}", grid(sea, number, " "), grid(sea, direction, " ")),
    ];
    for (print, blank_lines) in prints.into_iter().flat_map(|it| (0..5).map(move |n| (it, n))) {
        let right = (0..6000).zip(seas.iter().cycle()).map(|(step, sea)| print(step, sea));
        let right = "\n".repeat(blank_lines) + &String::from_iter(right) + "\n";
        let line = right.lines().count() as u64 + 1;
        let found = read(&sample(), right + &grid(&wrong, number, " "));
        assert_eq!(summary(&found), (Some(line), 6000, 0), "{}", print(0, &seas[0]));
    }
}

#[test]
fn two_branches_that_print_alike_are_both_seen() {
    let board =
        "3 7 9 3 4 8 2 5 11 7 15 8 5 3 12 4 13 4 8 6 1 6 6 4 7 8 10 6 14 3 16 2".parse().unwrap();
    let log = String::from_iter(round_ends(&board).iter().map(|sea| grid(sea, number, " ")));
    assert_eq!(read(&board, log).unseen, None);
}

#[test]
fn what_trace_prints_is_right() {
    for (_, board) in suite().step_by(20) {
        let game = Tree::new(&board);
        let path = Vec::from_iter(game.best_path());
        let moves = path.iter().map(|node| node.round.events.len() as u64 + 1).sum::<u64>();
        let printed = |with_moves| summary(&read(&board, trace::game(&board, &path, with_moves)));
        assert_eq!(
            [printed(false), printed(true)],
            [(None, 1 + 2 * path.len() as u64, 0), (None, 1 + moves, 0)],
            "{board}"
        );
    }
}

#[test]
fn blocks_that_are_not_understood_are_counted() {
    let log = sample().to_string() + &"\n1 0 0 1\n0 0 0 0\n1 1 0 1\n0 0 1 0\n".repeat(2);
    let found = read(&sample(), log);
    assert_eq!((summary(&found), found.first_unread_line), ((None, 1, 2), Some(6)));
    assert!(!comparison::report(&found, &GameMap::new(&sample()), "log").contains("Every"));
}

/// What right programs print that is no board: four lines of each move, and the living fish.
fn other_data(board: &Board) -> [String; 9] {
    let mut logs: [String; 9] = Default::default();
    for node in Tree::new(board).nodes() {
        for event in &node.round.events {
            let Action::Swim(swim) = &event.action else { continue };
            let (n, d) = (swim.fish.number(), swim.fish.direction().number());
            let [(r, c), (y, x)] = [swim.to, swim.from].map(|cell| (cell.row(), cell.column()));
            logs[0] += &format!("{n} {r} {c} {}\n", d - 1);
            logs[1] += &format!("{n} {y} {x} {d}\n");
            logs[2] += &format!("{n} {d} {} {}\n", r + 1, c + 1);
            logs[3] += &format!("{r} {c} {n} {d}\n");
            logs[4] += &format!("fish {n}: ({y}, {x}) -> ({r}, {c})\n");
        }
        let sea = node.round.end();
        let alive = Vec::from_iter((1..=16).map(|n| sea.find(n).map_or(0, |_| n)));
        logs[5] += &format!("{alive:?}\n");
        logs[6] += &format!("{:?}\n", Vec::from_iter(alive.iter().rev()));
        logs[7] += &String::from_iter(alive.chunks(4).map(|row| format!("{row:?}\n")));
        logs[8] += &format!("{:?}\n", Vec::from_iter(0..=16));
    }
    logs
}

#[test]
fn moves_and_lists_of_fish_are_no_wrong_boards() {
    for (_, board) in suite().step_by(8) {
        let grids = String::from_iter(round_ends(&board).iter().map(|sea| grid(sea, number, " ")));
        for log in other_data(&board) {
            for log in [format!("{grids}\n{log}"), log] {
                let found = read(&board, &log);
                let line = found.wrong.as_ref().map(|wrong| wrong.line);
                assert_eq!((line, found.foreign_line), (None, None), "{board}{log}");
            }
        }
    }
}

#[test]
fn a_log_of_another_board_is_told_from_a_wrong_one() {
    let boards = Vec::from_iter(suite().map(|(_, board)| board));
    for (ours, other) in boards.iter().zip(&boards[1..]).step_by(2) {
        let log = String::from_iter(round_ends(other).iter().map(|sea| grid(sea, number, " ")));
        let first_fish = |board: &Board| board.fish()[0].number();
        if first_fish(ours) != first_fish(other) {
            let found = read(ours, log);
            assert_eq!((found.has_boards(), found.foreign_line), (false, Some(1)), "{ours}{other}");
        }
    }
    for model in CATALOGUE.iter().flat_map(|mistake| mistake.models()) {
        let rounds = model.rounds(&sample()).0;
        let ends = rounds.iter().filter_map(|round| round.seas.last());
        let found = read(&sample(), String::from_iter(ends.map(|sea| grid(sea, number, " "))));
        assert_eq!(found.foreign_line, None, "{:?}", model.ids());
    }
}

#[test]
fn a_missing_restore_is_suggested() {
    let model =
        CATALOGUE.iter().find(|it| it.id == "shallow-grid-copy").unwrap().models().last().unwrap();
    let ends = model
        .rounds(&sample())
        .0
        .into_iter()
        .map(|round| grid(&round.seas[round.seas.len() - 1], number, " "));
    let wrong = read(&sample(), String::from_iter(ends)).wrong.unwrap();
    assert!(wrong.after_branch.is_some() && !wrong.is_one_move_on);
    assert!(wrong.mistakes.iter().all(|mistake| mistake.kind == Kind::Restore));
}

/// Lines that are nearly rows reach far more of the code than arbitrary bytes do.
fn junk() -> impl Strategy<Value = Vec<u8>> {
    let number = prop_oneof![9 => -2..18_i64, 1 => any::<i64>()].prop_map(|n| format!("{n} "));
    let row = |width| {
        prop::collection::vec(number.clone(), width)
            .prop_map(|row| (row.concat() + "\n").into_bytes())
    };
    let shuffled = Just(Vec::from_iter(1..=16))
        .prop_shuffle()
        .prop_map(|fish| format!("{fish:?}\n").into_bytes());
    let tokens = "[\\[\\](), 0-9S↑·\n-]{0,60}".prop_map(String::into_bytes);
    let line = prop_oneof![8 => row(4), 4 => row(8), 1 => row(32), 1 => shuffled, 2 => tokens, 1 => any::<Vec<u8>>()];
    prop::collection::vec(line, 0..60).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_log_gets_a_report(board in 0..100_usize, starts_right: bool, junk in junk()) {
        let (_, board) = suite().nth(board).unwrap();
        let start = if starts_right { format!("{board}\n") } else { String::new() };
        let found = read(&board, [start.into_bytes(), junk].concat());
        prop_assert!(found.right_boards >= u64::from(starts_right));
        prop_assert!(!comparison::report(&found, &GameMap::new(&board), "log").is_empty());
    }
}
