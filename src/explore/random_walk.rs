//! Random runs, for a space too large to exhaust. They can find a violation, and never rule one out.

use super::predicate::Predicate;
use super::space::{Move, Space};
use super::trace::Trace;
use crate::simulate::draw;

const LONGEST_RUN: u32 = 1500;

/// Each run has its own temperament: some kinds of move and some nodes are eager, and others slow.
/// Most violations need one thing put off for long, which evenly drawn moves would hardly ever do.
pub fn random_run(
    space: &mut Space,
    predicates: &[Predicate],
    seed: u64,
    run: u32,
) -> Option<(Predicate, Trace)> {
    let eagerness = |trait_: u32, which: u32| 1_u64 << (2 * (draw(seed, [run, trait_, which]) % 4));
    let kinds = [0, 1, 2, 3, 4, 5, 6].map(|kind| eagerness(1, kind));
    let channels: Vec<u64> =
        (0..space.channels.len() as u32).map(|channel| eagerness(2, channel).isqrt()).collect();
    let weight = |step: &Move| match *step {
        Move::Deliver(message) => 8 * channels[usize::from(message.channel)],
        Move::Request(..) => kinds[0],
        Move::Exit(_) => kinds[1],
        Move::Timeout(..) => kinds[2],
        Move::Drop(_) => kinds[3].isqrt(),
        Move::Duplicate(_) => kinds[4].isqrt(),
        Move::Tell(_) => kinds[5].isqrt(),
        Move::Crash(_) | Move::Restart(_) => kinds[6].isqrt(),
    };
    let (mut state, mut moves, mut stem) = (space.start.clone(), Vec::new(), Vec::new());
    for turn in 0..LONGEST_RUN {
        space.moves(&state, &mut moves);
        let mut ticket = draw(seed, [run, 0, turn]).checked_rem(moves.iter().map(weight).sum())?;
        let mut chosen = 0;
        while ticket >= weight(&moves[chosen]) {
            ticket -= weight(&moves[chosen]);
            chosen += 1;
        }
        let step = moves[chosen];
        space.apply(&mut state, step);
        stem.push(step);
        if let Some(&found) = predicates.iter().find(|&&it| space.is(it, &state)) {
            return Some((found, Trace { stem: pruned(space, stem, found), cycle: Vec::new() }));
        }
    }
    None
}

/// Leaves out each step that the violation can do without.
pub fn pruned(space: &mut Space, mut steps: Vec<Move>, found: Predicate) -> Vec<Move> {
    for index in (0..steps.len()).rev() {
        if index >= steps.len() {
            continue;
        }
        let fewer = steps[..index].iter().chain(&steps[index + 1..]).copied();
        if let Some(shorter) = replay(space, fewer, found) {
            steps = shorter;
        }
    }
    steps
}

/// Takes those of `steps` that are still possible, until `found` is true.
fn replay(space: &mut Space, steps: impl Iterator<Item = Move>, found: Predicate) -> Option<Vec<Move>> {
    let (mut state, mut moves, mut taken) = (space.start.clone(), Vec::new(), Vec::new());
    for wanted in steps {
        space.moves(&state, &mut moves);
        let Some(&step) = moves.iter().find(|step| step.is_like(wanted)) else { continue };
        space.apply(&mut state, step);
        taken.push(step);
        if space.is(found, &state) {
            return Some(taken);
        }
    }
    None
}
