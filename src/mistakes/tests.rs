use super::{CATALOGUE, Halt, Model};
use crate::Board;
use crate::cases::suite;

fn model(id: &str) -> Model {
    CATALOGUE.iter().find(|mistake| mistake.id == id).expect(id).models().next().unwrap()
}

#[test]
fn each_model_answers_as_the_recorded_program_did() {
    let table = include_str!("../../tests/data/recorded.tsv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    for (column, &id) in rows[0].iter().enumerate().skip(2) {
        let mut undefined = 0;
        for row in rows[1..].iter().filter(|row| !row[column].is_empty()) {
            match model(id).predict(&row[0].parse().unwrap()) {
                Ok(answer) => assert_eq!(answer.to_string(), row[column], "{id} on {}", row[0]),
                Err(Halt::Crash | Halt::Endless) => {
                    assert_eq!("fail", row[column], "{id} on {}", row[0])
                }
                Err(Halt::OutOfRange) => undefined += 1,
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
fn some_board_separates_every_two_mistakes() {
    let boards: Vec<Board> = suite().map(|(_, board)| board).collect();
    let answers = |model: Model| {
        (model.ids(), Vec::from_iter(boards.iter().map(|board| model.predict(board))))
    };
    let columns: Vec<_> = CATALOGUE.iter().map(|mistake| answers(model(mistake.id))).collect();
    for (i, (a, first)) in columns.iter().enumerate() {
        for (b, second) in &columns[..i] {
            let defined = |prediction| prediction != &Err(Halt::OutOfRange);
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
