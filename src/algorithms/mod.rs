//! The algorithms, and the one list of them. In each folder `mod.rs` is the right algorithm, `about.rs` is what
//! it declares, `show.rs` is how a run of it appears, and `mistakes.rs` has the ways to break it.

mod carvalho_roucairol;
mod central;
mod families;
mod lamport;
mod listing;
mod lock_service;
mod maekawa;
mod maekawa_basic;
mod none;
mod raymond;
mod redlock;
mod ricart_agrawala;
mod suzuki_kasami;
mod token_ring;

pub use listing::Listing;

use std::sync::LazyLock;

/// In the order in which a course meets them.
pub fn all() -> &'static [Listing] {
    static ALL: LazyLock<Vec<Listing>> = LazyLock::new(|| {
        vec![
            none::listing(),
            central::listing(),
            token_ring::listing(),
            lamport::listing(),
            ricart_agrawala::listing(),
            carvalho_roucairol::listing(),
            maekawa_basic::listing(),
            maekawa::listing(),
            raymond::listing(),
            suzuki_kasami::listing(),
            lock_service::chubby(),
            lock_service::zookeeper(),
            lock_service::etcd(),
            redlock::listing(),
        ]
    });
    &ALL
}

pub fn find(id: &str) -> Option<&'static Listing> {
    all().iter().find(|listing| listing.id == id)
}

/// The forms that the original papers give. They stay out of comparisons and lessons.
pub fn variants() -> &'static [Listing] {
    static VARIANTS: LazyLock<Vec<Listing>> =
        LazyLock::new(|| vec![lamport::paper::listing(), ricart_agrawala::paper::listing()]);
    &VARIANTS
}

/// Each algorithm, followed by its variants.
pub fn all_forms() -> impl Iterator<Item = &'static Listing> + Clone {
    all().iter().flat_map(|usual| [usual].into_iter().chain(variants().iter().filter(|it| it.id == usual.id)))
}
