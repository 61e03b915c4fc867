//! Tells a target's monitor of each move.

use super::nodes::Reaction;
use super::space::{Move, Space, local_of};
use super::target::{Change, Deposit};
use crate::protocol::{LockMode, Mode};
use crate::topology::NodeId;

impl Space {
    /// What `step` would write to the account, from `state`.
    #[cold]
    pub(super) fn deposit_of(&self, state: &[u32], step: Move) -> Option<Deposit> {
        match step {
            Move::Exit(node)
                if self.nodes.status(node, local_of(state, node)).lock_mode == LockMode::Write =>
            {
                Some(if self.is_overfull(state) { Deposit::Unseen } else { Deposit::Seen })
            }
            _ => None,
        }
    }

    /// Brings the progress in `state` up to date, once `node` has reacted to `step`.
    #[cold]
    pub(super) fn follow_progress(
        &mut self,
        state: &mut [u32],
        step: Move,
        deposit: Option<Deposit>,
        node: NodeId,
        reaction: Reaction,
    ) {
        let in_mode = |mode: Mode| -> u64 {
            self.statuses(state).filter(|(_, status)| status.mode == mode).map(|(node, _)| 1 << node.0).sum()
        };
        let sends = self.nodes.sends_of(reaction).iter();
        let change = Change {
            node,
            has_entered: reaction.closes_request && step != Move::Crash(node),
            deposit,
            messages: sends.filter(|&&(_, payload)| self.nodes.kind(payload).is_counted()).count() as u32,
            waiting: in_mode(Mode::Wanted),
            inside: in_mode(Mode::Held),
        };
        let place = self.progress_place();
        if let Some(monitor) = &mut self.monitor {
            state[place] = monitor.follow(state[place], &change);
        }
    }
}
