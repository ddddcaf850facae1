//! A class's supertypes, found from those that it declares.

use super::classes::Id;
use std::collections::HashSet;

#[derive(Debug, Default)]
pub(super) struct Ancestry {
    /// Every proper supertype, in rising order.
    pub supertypes: Vec<Id>,
    /// The fewest supertypes that lead to all the others.
    parents: Vec<Id>,
}

impl Ancestry {
    /// Visits each supertype once, by however many paths it is inherited.
    pub fn new<'a>(mut declared: Vec<Id>, mut ancestry_of: impl FnMut(Id) -> &'a Self) -> Self {
        let (mut found, mut parents) = (HashSet::new(), vec![]);
        // Subtypes come first, so a supertype that is declared needlessly has been found by its turn.
        declared.sort_unstable();
        for parent in declared.into_iter().rev() {
            if found.insert(parent) {
                parents.push(parent);
                let mut unvisited = vec![parent];
                while let Some(id) = unvisited.pop() {
                    unvisited.extend(ancestry_of(id).parents.iter().filter(|&&id| found.insert(id)));
                }
            }
        }
        Self { parents, ..Self::of_final(found.into_iter().collect()) }
    }

    /// For a class that nothing extends, which needs no parents.
    pub fn of_final(mut supertypes: Vec<Id>) -> Self {
        supertypes.sort_unstable();
        Self { supertypes, parents: vec![] }
    }
}

#[cfg(test)]
mod tests {
    use super::{Ancestry, Id};

    /// Defines `count` classes, and gives the last one's number of supertypes and of the links followed for it.
    fn cost(count: usize, declared: impl Fn(Id) -> Vec<Id>) -> (usize, usize) {
        let (mut classes, mut links) = (Vec::<Ancestry>::new(), 0);
        for id in 0..count {
            links = 0;
            let class = Ancestry::new(declared(id), |id| {
                links += classes[id].parents.len();
                &classes[id]
            });
            classes.push(class);
        }
        (classes[count - 1].supertypes.len(), links)
    }

    #[test]
    fn the_work_is_in_proportion_to_the_supertypes() {
        assert_eq!(cost(101, |id| (0..id).collect()), (100, 99), "each extends all the earlier ones");
        let fan = |id| match id {
            0..50 => (0..id).collect(),
            50..100 => vec![49],
            _ => (50..100).collect(),
        };
        assert_eq!(cost(101, fan), (100, 99), "fifty that share a long line");
    }
}
