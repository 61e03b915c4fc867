use crate::protocol::{About, Setup, Show};
use crate::topology::NodeId;
use crate::world::{Machine, NewNode, World};
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

/// An algorithm's description, and the way to build a world that runs it. It can be made at any time, and is
/// cheap to clone.
#[derive(Clone)]
pub struct Listing {
    pub about: Arc<About>,
    build: Arc<dyn Fn(Rc<Setup>) -> Box<dyn World> + Send + Sync>,
}

impl Listing {
    /// `new_node` gives a node's initial state.
    pub fn new<A: Show>(
        about: About,
        new_node: impl Fn(NodeId, &Setup) -> A + Send + Sync + 'static,
    ) -> Self {
        let new_node: NewNode<A> = Arc::new(new_node);
        Self { about: Arc::new(about), build: Arc::new(move |setup| Machine::boxed(setup, new_node.clone())) }
    }

    pub fn build(&self, setup: Rc<Setup>) -> Box<dyn World> {
        (self.build)(setup)
    }
}

impl Deref for Listing {
    type Target = About;

    fn deref(&self) -> &About {
        &self.about
    }
}

/// Two definitions are two algorithms, even under one id. A program is defined by its code.
impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        match (&self.program, &other.program) {
            (Some(mine), Some(theirs)) => mine.code == theirs.code,
            _ => Arc::ptr_eq(&self.about, &other.about),
        }
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.id.fmt(f)
    }
}
