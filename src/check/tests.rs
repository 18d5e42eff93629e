//! Whole checks, with a model or a closure as the program.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use super::*;
use crate::mistakes::{CATALOGUE, Halt, Model};
use crate::source::Code;
use crate::{Board, Solver, Tree, solve};

/// Stands in for a runner. The program is told whether its board may share an interpreter.
struct Program<F>(F);

impl<F: Fn(&Board, &Job) -> (End, String)> Runner for Program<F> {
    type Error = Infallible;

    fn start_build(&mut self, _: Edition, _: Code) {}

    async fn finish_build(&mut self, _: Edition) -> Result<Option<Run>, Infallible> {
        Ok(None)
    }

    async fn run(&mut self, job: Job<'_>) -> Result<Vec<Run>, Infallible> {
        let mut runs: Vec<Run> = Vec::new();
        for board in job.boards {
            if runs.last().is_none_or(|run| !run.end.hit_limit()) {
                let (end, stdout) = self.0(board, &job);
                let time = if end.hit_limit() { job.limits.cpu } else { Duration::ZERO };
                let (stdout, stderr) = (Output::of(stdout.as_bytes()), Output::default());
                runs.push(Run { end, time, stdout, stderr, was_shared: job.may_share });
            }
        }
        Ok(runs)
    }
}

fn judge(program: impl Fn(&Board, &Job) -> (End, String)) -> Report {
    let (boards, limits) = (&Boards::standard(174, 0), Limits::new(None, None, None));
    let plan = Plan { source: None, boards, limits, solver: Solver::default(), is_brief: false };
    pollster::block_on(check(&mut Program(program), &plan)).unwrap()
}

fn judge_output(stdout: impl Fn(&Board) -> String) -> Report {
    judge(|board, _| (End::Exited(0), stdout(board)))
}

fn model(id: &str) -> Model {
    CATALOGUE.iter().find(|mistake| mistake.id == id).unwrap().models().next().unwrap()
}

/// `failure` is how the model ends when it has no answer.
fn judge_model(model: &Model, failure: &End) -> Report {
    judge(|board, _| match model.predict(board) {
        Ok(answer) => (End::Exited(0), answer.to_string()),
        Err(Halt::Crash | Halt::OutOfRange | Halt::Endless) => (failure.clone(), String::new()),
    })
}

#[test]
fn every_model_is_named_as_itself() {
    for mistake in CATALOGUE {
        let report = judge_model(&model(mistake.id), &End::Exited(1));
        assert!(report.diagnosis.explanations().contains(&vec![mistake.id]), "{}", mistake.id);
    }
}

#[test]
fn a_pair_is_one_explanation_and_a_tie_is_two() {
    let pair =
        Model::pairs().into_iter().find(|it| it.ids() == ["turn-not-kept", "greedy"]).unwrap();
    let explanations = |model| judge_model(model, &End::Exited(1)).diagnosis.explanations();
    assert_eq!(explanations(&pair), [["turn-not-kept", "greedy"]]);
    assert_eq!(
        explanations(&model("empty-cell-blocks")),
        [["empty-cell-blocks"], ["old-cell-not-cleared"]]
    );
}

#[test]
fn a_hang_is_not_explained_as_a_crash() {
    let report = judge_model(&model("no-move-crash"), &End::OutOfTime);
    assert_eq!((report.verdict, report.diagnosis.fits.len()), (Verdict::TimeLimit, 0));
    assert_eq!(report.counterexample.unwrap().record.nodes, 1);
}

#[test]
fn a_failure_that_only_the_quick_pace_causes_is_none() {
    let right = |board: &Board| (End::Exited(0), solve(board).to_string());
    let in_host = judge(
        |board, job| if job.may_share { (End::Exited(1), String::new()) } else { right(board) },
    );
    let is_hurried = |job: &Job| job.limits.cpu < Duration::from_secs(1);
    let slow = judge(
        |board, job| if is_hurried(job) { (End::OutOfTime, String::new()) } else { right(board) },
    );
    assert_eq!([in_host.verdict, slow.verdict], [Verdict::Accepted; 2]);
}

#[test]
fn a_slow_machine_still_shares_its_interpreters() {
    let alone = Cell::new(0);
    judge(|board, job| {
        alone.set(alone.get() + usize::from(!job.may_share));
        let is_hurried = job.limits.cpu < Duration::from_secs(1);
        (if is_hurried { End::OutOfTime } else { End::Exited(0) }, solve(board).to_string())
    });
    assert_eq!(alone.get(), 1);
}

#[test]
fn an_answer_that_varies_is_not_taken_for_a_miscount() {
    let runs = Cell::new(0);
    let report = judge_output(|board| {
        (solve(board) + u8::from(runs.replace(runs.get() + 1) % 20 == 3)).to_string()
    });
    assert!(report.counterexample.unwrap().other_outcome.is_some());
    assert_eq!(report.diagnosis.patterns, []);
}

#[test]
fn the_logic_is_right_only_if_what_stands_as_the_answer_is() {
    let is_right = |stdout: fn(u8) -> String| {
        judge_output(|board| stdout(solve(board))).counterexample.unwrap().logic_is_right()
    };
    assert!(is_right(|answer| format!("depth 3\n1 2 3\n{answer}")));
    assert!(is_right(|answer| format!("{answer}\n17")));
    assert!(is_right(|answer| format!("5\nanswer: {answer}\ntook 7 ms")));
    assert!(is_right(|answer| format!("#1 {answer}")));
    assert!(!is_right(|answer| format!("max = {answer}\n0")));
    assert!(!is_right(|answer| format!("{}\n{answer}\n0", answer / 2)));
}

#[test]
fn a_draft_that_prints_boards_has_no_answer() {
    let report = judge_output(Board::to_string);
    assert_eq!(report.counterexample.unwrap().outcome.answer, None);
    assert_eq!(report.diagnosis.patterns, []);
}

#[test]
fn a_draft_is_shown_a_board_on_which_its_prints_go_wrong() {
    let stale = model("stale-shark-position");
    let report = judge_output(|board| {
        let ends = stale.rounds(board).0.into_iter().filter_map(|round| round.seas.last().copied());
        ends.map(|sea| format!("{:?}\n", sea.grid.map(|fish| fish.map_or(0, |fish| fish.number()))))
            .collect()
    });
    assert!(report.diagnosis.has_wrong_print());
}

#[test]
fn without_a_name_the_failures_have_a_pattern() {
    let report = judge_output(|board| {
        let game = Tree::new(board);
        game.nodes()
            .filter(|node| node.round.bites() <= 10)
            .map(|node| node.round.end().score)
            .max()
            .unwrap()
            .to_string()
    });
    assert_eq!(report.diagnosis.patterns, [Pattern::AlwaysLow, Pattern::LongGames(11)]);
}
