use serde_json::{Value, json};

use crate::support::*;

/// `SNAPSHOTS=overwrite cargo test` records new ones.
fn assert_snapshot(name: &str, args: &[&str]) {
    let path = format!("tests/snapshots/{name}.txt");
    let expected = snapbox::Data::read_from(path.as_ref(), None).raw();
    snapbox::assert_data_eq!(run(args, "").says(0, "").out.clone(), expected);
}

#[test]
fn the_terminal_forms_look_as_recorded() {
    assert_snapshot("trace", &["trace", "examples/sample1.txt"]);
    assert_snapshot("trace-ko", &["trace", "examples/sample1.txt", "--lang", "ko"]);
    assert_snapshot("moves", &["trace", "examples/sample1.txt", "--moves", "--route", "7,8"]);
    assert_snapshot("tree", &["trace", "examples/sample3.txt", "--tree"]);
}

#[test]
fn the_deepest_games_fit_80_columns() {
    for row in rows(DEEP).take(10) {
        for (form, lang) in
            [("--moves", "en"), ("--moves", "ko"), ("--tree", "en"), ("--tree", "ko")]
        {
            for line in run(&["trace", form, "--lang", lang], row[0]).says(0, row[1]).out.lines() {
                let hangul = line.chars().filter(|c| ('가'..='힣').contains(c)).count();
                assert!(line.chars().count() + hangul <= 80, "{line}");
            }
        }
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    let coloured = finish(
        teenshark(&["trace"]).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"),
        SAMPLE.as_bytes(),
    );
    let mut pieces = coloured.out.split("\x1b[");
    let plain =
        pieces.next().into_iter().chain(pieces.map(|piece| piece.split_once('m').unwrap().1));
    assert!(coloured.out.contains('\x1b'));
    assert_eq!(plain.collect::<String>(), run(&["trace"], SAMPLE).out);
}

#[test]
fn replaying_the_json_moves_gives_its_boards() {
    fn at<'a>(grid: &'a mut Value, cell: &Value) -> &'a mut Value {
        &mut grid[cell[0].as_u64().unwrap() as usize][cell[1].as_u64().unwrap() as usize]
    }
    for row in rows(DEEP).take(20) {
        let trace = run(&["trace", "--json"], row[0]).json();
        let (mut grid, mut route) = (trace["board"].clone(), Vec::new());
        for round in trace["rounds"].as_array().unwrap() {
            let meal = at(&mut grid, &round["shark"]["cell"]).take();
            assert_eq!(
                meal,
                json!({"fish": round["eaten"], "direction": round["shark"]["direction"]})
            );
            assert_eq!(grid, round["after_bite"]);
            route.push(meal["fish"].as_u64().unwrap());
            for step in round["moves"].as_array().unwrap() {
                let other = at(&mut grid, &step["to"]).take();
                assert_eq!(other["fish"], step["swapped"]);
                let mover = std::mem::replace(at(&mut grid, &step["from"]), other);
                assert_eq!(mover["fish"], step["fish"]);
                *at(&mut grid, &step["to"]) =
                    json!({"fish": step["fish"], "direction": step["direction"]});
            }
            assert_eq!(grid, round["board"]);
        }
        assert_eq!(trace["route"], json!(route));
        assert_eq!(trace["answer"], route.iter().sum::<u64>());
        assert_eq!(trace["answer"].to_string(), row[1]);
    }
}

#[test]
fn an_impossible_route_lists_the_possible() {
    run(&["trace", "--route", "7,3"], SAMPLE).says(2, "can reach only: 12, 15, 8");
    run(&["trace", "--route", "12"], SAMPLE).says(2, "always fish 7");
    run(&["trace", "--route", "7,8,1"], SAMPLE).says(2, "the game is over");
}

#[test]
fn one_of_several_boards_is_chosen() {
    let two = [SAMPLE, include_str!("../../examples/sample2.txt")].concat();
    run(&["trace"], &two).says(2, "--board N, from 1 to 2");
    run(&["trace", "--board", "3"], &two).says(2, "from 1 to 2");
    assert_eq!(run(&["trace", "--board", "2", "--json"], &two).json()["answer"], 43);
}
