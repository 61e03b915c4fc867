//! The algorithms, and the one list of them. In each folder `mod.rs` is the algorithm itself and
//! `show.rs` is how it appears on the page.

mod carvalho_roucairol;
mod central;
mod lamport;
mod lock_service;
mod maekawa;
mod maekawa_basic;
mod none;
mod raymond;
mod redlock;
mod ricart_agrawala;
mod shown_alike;
mod suzuki_kasami;
mod token_ring;

use crate::protocol::{About, Setup, Show};
use crate::world::{Machine, World};
use std::ops::Deref;
use std::rc::Rc;

/// In the order in which a course meets them.
pub static ALL: &[Listing] = &[
    Listing::of::<none::NoLock>(),
    Listing::of::<central::Central>(),
    Listing::of::<token_ring::TokenRing>(),
    Listing::of::<lamport::Lamport>(),
    Listing::of::<ricart_agrawala::RicartAgrawala>(),
    Listing::of::<carvalho_roucairol::CarvalhoRoucairol>(),
    Listing::of::<maekawa_basic::MaekawaBasic>(),
    Listing::of::<maekawa::Maekawa>(),
    Listing::of::<raymond::Raymond>(),
    Listing::of::<suzuki_kasami::SuzukiKasami>(),
    Listing::of::<lock_service::LockService>(),
    Listing { about: lock_service::ZOOKEEPER, ..Listing::of::<lock_service::LockService>() },
    Listing { about: lock_service::ETCD, ..Listing::of::<lock_service::LockService>() },
    Listing::of::<redlock::Redlock>(),
];

pub fn find(id: &str) -> Option<&'static Listing> {
    ALL.iter().find(|listing| listing.id == id)
}

/// An algorithm's description, and the way to build a world that runs it.
#[derive(Debug)]
pub struct Listing {
    about: About,
    pub build: fn(Rc<Setup>) -> Box<dyn World>,
}

impl Listing {
    pub const fn of<A: Show>() -> Self {
        Self { about: A::ABOUT, build: Machine::<A>::boxed }
    }
}

impl Deref for Listing {
    type Target = About;

    fn deref(&self) -> &About {
        &self.about
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
