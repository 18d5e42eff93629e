use teenshark::{Board, Solver, Tree};

use super::{CATALOGUE, Halt, Model};
use crate::cases::{by_simplicity, suite};

fn model(id: &str) -> Model {
    CATALOGUE.iter().find(|mistake| mistake.id == id).expect(id).models().next().unwrap()
}

#[test]
fn each_model_answers_as_the_recorded_program_did() {
    let table = include_str!("../../../../tests/data/recorded.tsv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    for (column, &id) in rows[0].iter().enumerate().skip(2) {
        let mut undefined = 0;
        for row in rows[1..].iter().filter(|row| !row[column].is_empty()) {
            match model(id).predict(&row[0].parse().unwrap()) {
                Ok(answer) => assert_eq!(answer.to_string(), row[column], "{id} on {}", row[0]),
                Err(Halt::Crash) => assert_eq!("fail", row[column], "{id} on {}", row[0]),
                Err(Halt::Undefined) => undefined += 1,
            }
        }
        let expected = match id {
            "direction-not-wrapped" => 104,
            "first-direction-8" => 5,
            _ => 0,
        };
        assert_eq!(undefined, expected, "{id}");
    }
}

#[test]
fn the_suite_catches_each_mistake_on_several_boards() {
    for model in Model::singles() {
        let caught = suite().filter(|(_, board)| model.shows_on(board)).take(3).count();
        assert_eq!(caught, 3, "{:?}", model.ids());
    }
}

#[test]
fn each_mistake_has_a_witness_on_which_the_games_part() {
    let pool = by_simplicity(Solver::default());
    let only_the_ending = [
        "first-bite-not-counted",
        "no-move-not-scored",
        "no-move-crash",
        "first-direction-8",
        "full-clear-crash",
    ];
    for model in Model::singles() {
        let id = model.ids()[0];
        let (_, board) = pool.iter().find(|(_, board)| model.shows_on(board)).expect(id);
        let game = Tree::new(board);
        let Some(parting) = model.parting(board, &game) else {
            assert!(only_the_ending.contains(&id), "{id}");
            continue;
        };
        let right = game.nodes().nth(parting.node).unwrap().round.events[parting.event].sea;
        assert_ne!(right, parting.wrong, "{id}");
    }
}

#[test]
fn some_board_separates_every_two_mistakes() {
    let boards: Vec<Board> = suite().map(|(_, board)| board).collect();
    let answers = |model: Model| {
        (model.ids(), Vec::from_iter(boards.iter().map(|board| model.predict(board))))
    };
    let columns: Vec<_> = CATALOGUE.iter().map(|mistake| answers(model(mistake.id))).collect();
    for (i, (a, first)) in columns.iter().enumerate() {
        for (b, second) in &columns[..i] {
            let defined = |prediction| prediction != &Err(Halt::Undefined);
            let separates = |(x, y)| x != y && defined(x) && defined(y);
            // Where one is undefined and the other right, the failures alone tell them apart.
            let by_failures = a
                .iter()
                .chain(b)
                .any(|id| ["first-direction-8", "direction-not-wrapped"].contains(id));
            assert!(
                first.iter().zip(second).any(separates) || by_failures && first != second,
                "{a:?} and {b:?}"
            );
        }
    }
}
