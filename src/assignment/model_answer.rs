//! One answer to a question that has many right ones.

use super::Source;
use crate::course::{judge, judge_sets, solve};
use crate::exam::{Response, join_cells};
use crate::explore::Budget;
use crate::python::solution_of;
use crate::scenario::{Aim, Scenario, SetChoice};
use crate::topology::{NodeId, SetFamily};

/// `None` unless one is known or is quickly found.
pub fn model_answer(source: &Source) -> Option<String> {
    let posed = source.fixed()?;
    let scenario = &posed.scenario;
    match (scenario.aim()?, source) {
        (Aim::Program(_), Source::Shipped(id, _)) => solution_of(id).map(str::to_owned),
        (aim, Source::Own(own, _)) if aim.is_played() && judge(own, own).is_solved => {
            Some(posed.answer_in(own))
        }
        (&Aim::SetSize(most), _) => {
            let families = SetFamily::ALL.into_iter().filter(|family| family.allows(scenario.names.count()));
            let mut attempts =
                families.map(|it| Scenario { voting_sets: Some(SetChoice::Family(it)), ..scenario.clone() });
            let sets = attempts.find(|attempt| judge_sets(attempt, most).is_solved)?.built_sets();
            let set = |node: NodeId| Response::nodes(sets.of(node)).typed(&scenario.names);
            Some(join_cells(&NodeId::all(scenario.names.count()).map(set).collect::<Vec<_>>()))
        }
        _ => {
            // Counting its looks at the clock makes the search end at the same place on every machine.
            let mut looks = 0.0;
            let mut clock = || {
                looks += 1.0;
                looks
            };
            let steps =
                solve(scenario, Budget { bytes: 100_000_000, seconds: 20_000.0 }, &mut clock).ok()?.steps;
            Some(posed.answer_in(&Scenario { steps, ..scenario.clone() }))
        }
    }
}
