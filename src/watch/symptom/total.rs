//! Every round is right, and the answer is not: a prey is never tried, a sum is wrong, or the best
//! is not kept.

use std::collections::{HashMap, HashSet};

use super::output::{last_printed, printed};
use super::{Lead, Symptom, prey};
use crate::map::{GameMap, NodeId};
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::recognise::Play;
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Time, What};
use crate::watch::weight;

/// A total above this is no fish's number, so no value is that by chance.
const LARGEST_FISH: i64 = 16;
/// A fish's number comes out of the sea within so many copies.
const MAX_HOPS: usize = 12;

/// An addition of a fish's number or of a total, between rounds.
struct Sum {
    time: Time,
    value: i64,
    node: Option<NodeId>,
    is_right: bool,
}

/// What a program may rightly add up to at a node: the totals down to it or to a child, with or
/// without the first fish, or those from it down to a branch's best end, with or without its own.
fn right_totals(map: &GameMap, node: NodeId) -> HashSet<i64> {
    let (first, own) = (map[NodeId::ROOT].score(), &map[node]);
    let near = || own.children.iter().chain([&node]).map(|&it| &map[it]);
    let downwards = near().flat_map(|it| [it.score(), it.score() - first]);
    let upwards = near()
        .map(|it| it.best - own.score())
        .flat_map(|rest| [rest, rest + u32::from(own.prey())]);
    downwards.chain(upwards).map(i64::from).collect()
}

fn sums(play: &Play) -> Vec<Sum> {
    let (trace, mut totals) = (play.trace, HashMap::new());
    // A loop's counter comes from no container, and from no other sum.
    let is_of_sea = |sum: Time, addend: Time| {
        let is_other_sum =
            |it: Time| !trace.addends(it).is_empty() && trace[it].site != trace[sum].site;
        trace.lineage(addend).take(MAX_HOPS).any(|it| {
            is_other_sum(it) || trace[it].slot.is_some_and(|slot| trace.owner(slot).is_some())
        })
    };
    let sum_at = |time: Time| {
        let (value, node) = (trace[time].value.number()?, play.node_at(time));
        let adds_fish = trace.addends(time).iter().any(|&addend| is_of_sea(time, addend));
        if !adds_fish || play.steering.target(trace, time).is_some() {
            return None;
        }
        let right = totals
            .entry(node)
            .or_insert_with(|| right_totals(play.map, node.unwrap_or(NodeId::ROOT)));
        Some(Sum { time, value, node, is_right: right.contains(&value) })
    };
    (0..trace.end())
        .filter(|&time| !trace.addends(time).is_empty() && !play.is_in_round(time))
        .filter_map(sum_at)
        .collect()
}

pub fn wrong_answer(play: &Play, answer: Option<i64>) -> Option<Symptom> {
    let (map, matching, best) = (play.map, &play.matching, play.map.answer());
    matching.nodes.first()?;
    let (sums, ends) = (sums(play), || map.ids().filter(|&it| map[it].children.is_empty()));
    let best_ends = || ends().filter(|&end| map[end].best == best);
    // The first fish may be added last.
    let is_best = |value| {
        value == i64::from(best)
            || value == i64::from(best - map[NodeId::ROOT].score())
                && value > LARGEST_FISH
                && Some(value) != answer
    };
    let reached = best_ends().find_map(|end| {
        let sum = sums.iter().find(|sum| {
            is_best(sum.value) && (sum.node == Some(end) || sum.node == map[end].parent)
        })?;
        Some((end, sum.time))
    });
    // With no fish left, a round cannot be seen.
    let is_unplayed = |&node: &NodeId| !matching.has_played(node) && !map[node].living.is_empty();
    let unplayed = |end| Vec::from_iter(map.ancestry(end).filter(is_unplayed));
    let end = best_ends().min_by_key(|&end| unplayed(end).len())?;
    // A program need not play a round after which the game is over anyway.
    let skips_ends = !ends().any(|end| matching.has_played(end));
    let is_no_total =
        answer.is_some_and(|answer| map.ids().all(|it| i64::from(map[it].score()) != answer));
    match unplayed(end)[..] {
        [] => {}
        [_] if reached.is_some() || skips_ends && is_no_total => {}
        [.., first] => return prey::untried(play, first),
    }
    let print = answer.map_or_else(|| last_printed(play), |answer| printed(play, answer))?;
    let symptom = match reached {
        _ if play.trace[print].value.number() == Some(best.into()) => return None,
        Some((end, time)) => Symptom { node: Some(end), ..not_kept(play, time, print)? },
        None => Symptom { node: Some(end), ..wrong_total(play, end, &sums, print) },
    };
    // Without the first fish, no sum is right after all.
    let is_sure = !matches!(symptom.remedy, Some(Remedy::CountFirstFish(_)));
    Some(symptom.confirming(sums.iter().filter(|sum| is_sure && sum.is_right).map(|sum| sum.time)))
}

fn wrong_total(play: &Play, end: NodeId, sums: &[Sum], print: Time) -> Symptom {
    let (trace, best) = (play.trace, play.map.answer());
    // The expressions that the printed number is added up by, and the first of their sums that is wrong.
    let (mut adders, mut pending) = (HashSet::new(), vec![print]);
    while let Some(made) = pending.pop().and_then(|time| trace.lineage(time).last()) {
        if sums.binary_search_by_key(&made, |sum| sum.time).is_ok() {
            adders.insert(trace[made].site);
            pending.extend(trace.addends(made));
        }
    }
    let mut own = sums.iter().filter(|sum| adders.contains(&trace[sum.time].site));
    let wrong = own.clone().find(|sum| !sum.is_right).or(own.clone().next());
    let first = play.map[NodeId::ROOT].prey();
    let lacks_first = trace[print].value.number() == Some((best - u32::from(first)).into())
        && own.all(|sum| sum.is_right || sum.value <= LARGEST_FISH);
    let round = play
        .map
        .ancestry(if lacks_first { NodeId::ROOT } else { end })
        .find_map(|node| play.matching.nodes.iter().position(|it| it.contains(&node)));
    let bite = round
        .into_iter()
        .flat_map(|round| play.bite_writes(round))
        .filter(|&it| !trace.keys(it).is_empty());
    let symptom = Symptom::new(Finding::WrongTotal(best), 0..print)
        .lead(Lead::Value(print, Some(best.into())), weight::CERTAIN);
    let bite = bite.map(|it| Lead::Step(it, Reason::Bites));
    match wrong {
        // One fish needs no adding up.
        None if end == NodeId::ROOT => symptom,
        None => symptom.leads(bite, weight::AT_MEAL),
        Some(sum) if lacks_first => {
            let zero =
                trace.addends(sum.time).iter().filter(|&&it| trace[it].value.number() == Some(0));
            let made = zero.filter_map(|&it| trace.lineage(it).last());
            symptom
                .leads(made.map(|it| Lead::Value(it, None)), weight::FIRST_TOTAL)
                .leads(bite, weight::AT_FIRST_MEAL)
                .mended_by(Remedy::CountFirstFish(first))
        }
        Some(sum) => symptom.lead(Lead::Value(sum.time, None), weight::WRONG_SUM),
    }
}

/// The answer is worked out at `total`, and something else is printed.
fn not_kept(play: &Play, total: Time, print: Time) -> Option<Symptom> {
    let (trace, best) = (play.trace, play.map.answer());
    let symptom = Symptom::new(Finding::BestNotKept(best), total..print).about([total]);
    let carries = |&time: &Time| {
        trace[time].value == trace[total].value && trace.lineage(time).any(|it| it == total)
    };
    // The variables through which the printed number came.
    let keepers = HashSet::<_>::from_iter(trace.lineage(print).filter_map(|it| trace[it].slot));
    let is_kept = |time: &Time| {
        trace[*time].slot.is_some_and(|slot| keepers.contains(&slot)) && carries(time)
    };
    let kept = trace.all(What::Write, total..print).rfind(is_kept);
    if let Some(&overwrite) =
        kept.and_then(|kept| trace.writes(trace[kept].slot?, print).iter().find(|&&it| it > kept))
    {
        let is_smaller = trace[overwrite].value.number().is_some_and(|it| it < best.into());
        let is_same_line = kept.is_some_and(|kept| trace[kept].site == trace[overwrite].site);
        let keeper = if is_smaller && is_same_line { trace.name(overwrite) } else { None };
        let symptom = symptom.mended_by(keeper.map(Remedy::KeepLarger));
        return Some(symptom.lead(Lead::Value(overwrite, Some(best.into())), weight::CERTAIN));
    }
    let last = (total..trace.end()).rfind(carries)?;
    // Until the search is back above the bite that made the total.
    let stays = play
        .search
        .position(total)
        .map_or_default(|round| play.ancestry(round).skip(1).collect::<Vec<_>>());
    let left = (last..print)
        .find(|&it| play.search.position(it).is_none_or(|round| stays.contains(&round)));
    let frame_end = trace.frame(last).period.end.min(left.unwrap_or(print)).max(trace.finish(last));
    let holder = Reason::Gives { value: trace.shown(trace[last].value, last)?, right: None };
    // If nothing ever writes what is printed, that is due in a call that has the total.
    let left = trace.name(print).zip(trace.shown(trace[print].value, print));
    let left = left.filter(|_| trace.lineage(print).last() < Some(play.rounds[0].period.start));
    let own = trace.all(What::Statement, last..trace.frame(last).period.end);
    let mut own = own.filter(|&it| trace[it].frame == trace[last].frame);
    let due = |step: Option<Time>| {
        step.zip(left.clone())
            .map(|(step, (name, value))| Lead::Step(step, Reason::Leaves { name, value }))
    };
    Some(
        symptom
            .leads(due(own.next()), weight::AFTER_HOLDER)
            .leads(due(own.next_back()), weight::END_OF_HOLDER)
            .lead(Lead::Prevented(total..frame_end), weight::AFTER_TOTAL)
            .lead(Lead::Step(last, holder), weight::LAST_HOLDER)
            .lead(Lead::Value(print, None), weight::PRINTED),
    )
}
