//! The commands that many panels send, with the tidying of the views that goes with each.

use super::Lab;
use crate::on_demand::python;
use leptos::prelude::*;
use mutexlab::diagram::Target;
use mutexlab::model::{Command, Playback, Seek};
use mutexlab::phrase;
use mutexlab::protocol::Phrase;
use mutexlab::scenario::{Preset, Problem, Scenario, mentions_python};
use mutexlab::simulate::Action;
use mutexlab::topology::NodeId;

impl Lab {
    /// For a command after which the reader looks at the run, not at a menu or a chosen event.
    pub fn run(self, command: Command) {
        self.forget_pointers();
        self.send(command);
    }

    /// A command that brings Python is sent again when the interpreter has come.
    pub(super) fn waits_for_python(self, command: &Command) -> bool {
        let lacks = |text: &str| python::is_lacking(|| mentions_python(text));
        match command {
            Command::Open(text) if lacks(text) => {
                let text = text.to_string();
                python::before(move || self.run(Command::Open(&text)));
            }
            Command::Retype(text) if lacks(text) => {
                let text = text.clone();
                python::before(move || self.run(Command::Retype(text.clone())));
            }
            &Command::OpenSaved(saved) if python::is_lacking(|| saved.needs_python()) => {
                let saved = saved.clone();
                python::before(move || self.run(Command::OpenSaved(&saved)));
            }
            _ => return false,
        }
        true
    }

    pub fn act(self, action: &Action) {
        self.run(Command::Act(action.clone()));
    }

    pub fn press(self, node: NodeId) {
        self.run(Command::Press(node));
    }

    pub fn edit(self, change: impl FnOnce(&mut Scenario)) {
        self.try_edit(|scenario| {
            change(scenario);
            Ok(())
        });
    }

    pub fn try_edit(self, change: impl FnOnce(&mut Scenario) -> Result<(), Phrase>) {
        self.send(Command::Edit(Box::new(change)));
    }

    /// For a setting that is changed in the middle of a run.
    pub fn adjust(self, change: impl FnOnce(&mut Scenario)) {
        self.send(Command::Adjust(Box::new(|scenario| {
            change(scenario);
            Ok(())
        })));
    }

    pub fn open_preset(self, id: &str) {
        self.run(Command::Open(Preset::find(id).expect("a listed preset").text));
    }

    pub fn complain(self, problem: &Problem) {
        self.send(Command::Complain(problem.clone()));
    }

    pub fn open_menu(self, target: Target, at: (f64, f64)) {
        let is_gone = |id| self.peek(|session| session.history.present().world().header(id).is_none());
        if matches!(target, Target::Message(id) if is_gone(id)) {
            return self.complain(&phrase!("refuse-message-gone").into());
        }
        self.point_at(Some(target));
        self.menu.set(Some((target, at)));
    }

    pub fn play_or_pause(self) {
        self.chosen_event.set(None);
        self.send(if self.playback.get_untracked() == Playback::Playing {
            Command::Pause
        } else {
            Command::Play
        });
    }

    pub fn change_speed(self, factor: f64) {
        self.speed.update(|speed| *speed = speed.times(factor));
    }

    pub fn seek(self, seek: Seek) {
        self.run(Command::Seek(seek));
    }

    pub fn step(self) {
        self.seek(Seek::Forward { heartbeats: self.heartbeats.get_untracked() });
    }

    pub fn back(self) {
        self.seek(Seek::Back { heartbeats: self.heartbeats.get_untracked() });
    }

    pub fn go_to(self, event: usize) {
        self.seek(Seek::Event(event));
    }

    /// Moves to an event and shades its causal past and future. Choosing it again clears the shading.
    pub fn choose_event(self, event: usize) {
        let was_chosen = self.chosen_event.get_untracked() == Some(event);
        self.go_to(event);
        self.chosen_event.set((!was_chosen).then_some(event));
    }
}
