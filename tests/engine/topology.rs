use crate::support::seeded;
use mutexlab::topology::{NodeId, NodeSet, SetFamily, Tree, TreeFamily, VotingSets};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn sets(family: SetFamily, n: u32) -> VotingSets {
    VotingSets::generate(family, n).unwrap()
}

fn numbers(nodes: impl IntoIterator<Item = NodeId>) -> String {
    nodes.into_iter().map(|node| (node.0 + 1).to_string()).collect::<Vec<_>>().join(",")
}

fn listing(family: SetFamily, n: u32) -> String {
    NodeId::all(n).map(|node| numbers(sets(family, n).of(node))).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_family_intersects_pairwise_up_to_200_nodes() {
    for family in SetFamily::ALL {
        for n in (2..=200).filter(|&n| family.allows(n)) {
            let sets = sets(family, n);
            let survey = sets.survey().clone();
            assert_eq!((survey.disjoint, survey.outside_own_set), (vec![], vec![]), "{family:?} of {n}");
            assert!(
                NodeId::all(n).all(|node| sets.of(node).len() == sets.size(node) as usize),
                "{family:?} of {n}"
            );
        }
    }
}

#[test]
fn planes_exist_for_prime_power_orders_and_are_perfect() {
    let sizes: Vec<u32> = (2..1100).filter(|&n| SetFamily::Plane.allows(n)).collect();
    assert_eq!(sizes, [3, 7, 13, 21, 31, 57, 73, 91, 133, 183, 273, 307, 381, 553, 651, 757, 871, 993, 1057]);
    for n in sizes.into_iter().chain([10_303]).filter(|&n| n != 7) {
        let line = sets(SetFamily::Plane, n).of(NodeId::FIRST);
        let differences: NodeSet =
            line.iter().flat_map(|a| line.iter().map(|b| NodeId((a.0 + n - b.0) % n))).collect();
        let k = line.len() as u32;
        assert_eq!((k * (k - 1) + 1, differences.len()), (n, n));
    }
}

#[test]
fn the_small_families_are_the_textbook_ones() {
    assert_eq!(listing(SetFamily::Plane, 3), "1,2 2,3 1,3");
    assert_eq!(listing(SetFamily::Plane, 7), "1,2,3 2,4,6 3,5,6 1,4,5 2,5,7 1,6,7 3,4,7");
    assert_eq!(numbers(sets(SetFamily::Plane, 13).of(NodeId::FIRST)), "1,2,4,10");
    assert_eq!(numbers(sets(SetFamily::Cyclic, 16).of(NodeId::FIRST)), "1,2,3,6,9");
    assert_eq!(listing(SetFamily::Grid, 5), "1,2,3,4 1,2,3,5 1,2,3 1,4,5 2,4,5");
    assert_eq!(listing(SetFamily::Majority, 4), "1,2,3 2,3,4 1,3,4 1,2,4");
    assert_eq!(sets(SetFamily::Grid, 16).survey().set_sizes, 7..=7);
}

#[test]
fn generated_sets_never_change() {
    let sizes = (2..=64).chain([73, 91, 100, 200, 273, 1000]);
    let first_sets = [SetFamily::Plane, SetFamily::Cyclic].into_iter().flat_map(|family| {
        let sizes = sizes.clone().filter(move |&n| family.allows(n));
        sizes.map(move |n| format!("{} {n}: {}\n", family.name(), numbers(sets(family, n).of(NodeId::FIRST))))
    });
    insta::assert_snapshot!(first_sets.collect::<String>());
}

#[test]
fn trees_point_toward_their_root() {
    let parents = |tree: Tree| numbers(NodeId::all(7).map(|node| tree.parent(node)));
    assert_eq!(parents(Tree::generate(TreeFamily::Binary, 7)), "1,1,1,2,2,3,3");
    assert_eq!(parents(Tree::generate(TreeFamily::Line, 7)), "1,1,2,3,4,5,6");
    assert_eq!(parents(Tree::generate(TreeFamily::Star, 7)), "1,1,1,1,1,1,1");
    assert_eq!(parents(Tree::generate(TreeFamily::Binary, 7).rooted_at(NodeId(3))), "2,4,1,4,2,3,3");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_node_set_behaves_like_a_sorted_set(changes in prop::collection::vec((any::<bool>(), 0..40_u32), 0..80)) {
        let (mut set, mut model) = (NodeSet::default(), BTreeSet::new());
        for (is_added, node) in changes.into_iter().map(|(is_added, index)| (is_added, NodeId(index * 23))) {
            if is_added {
                set.insert(node);
                model.insert(node);
            } else {
                prop_assert_eq!(set.remove(node), model.remove(&node));
            }
            prop_assert!(set.iter().eq(model.iter().copied()) && set.len() as usize == model.len());
            prop_assert_eq!(&set, &model.iter().copied().collect());
        }
    }
}
