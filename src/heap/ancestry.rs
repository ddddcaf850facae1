//! Finds all of a class's supertypes from the few that it declares.

use super::error::Error;
use super::fallible;

/// A class's number. Classes are numbered in the order of their definition, so a supertype's number is always lower
/// than its subtypes'.
pub(super) type Id = u32;

/// The supertypes of one class.
#[derive(Debug, Default)]
pub(super) struct Ancestry {
    /// Every supertype but the class itself, in rising order.
    pub supertypes: Vec<Id>,
    /// The declared supertypes, without any that another of them already extends.
    parents: Vec<Group>,
}

/// A set of ids that differ only in their low five bits. A search handles a whole group in one step, which matters
/// where thousands of interfaces each extend thousands of others.
#[derive(Clone, Copy, Debug)]
struct Group {
    /// Each id in the group, divided by 32.
    index: u32,
    /// Has the bit `id % 32` set for each id in the group.
    members: u32,
}

impl Group {
    /// `ids` is not empty, and they all belong in one group.
    fn of(ids: &[Id]) -> Self {
        Self { index: ids[0] / 32, members: ids.iter().fold(0, |members, id| members | 1 << (id % 32)) }
    }
}

impl Ancestry {
    /// The ancestry of an array class. Nothing extends an array class, so no search will need its parents.
    pub fn of_array(mut supertypes: Vec<Id>) -> Self {
        supertypes.sort_unstable();
        Self { supertypes, parents: vec![] }
    }
}

/// The working memory of a search for supertypes. It is kept between searches, so that the time of a search does not
/// depend on the number of unrelated classes.
#[derive(Debug, Default)]
pub(super) struct Search {
    /// The supertypes that the latest search has found.
    found: Vec<Id>,
    /// The same supertypes, as the `members` of each [`Group`].
    found_members: Vec<u32>,
}

impl Search {
    /// The ancestry of a class that declares the supertypes `declared`. Each supertype is visited once, however many
    /// paths lead to it.
    pub fn run<'a>(
        &mut self,
        mut declared: Vec<Id>,
        mut ancestry_of: impl FnMut(Id) -> &'a Ancestry,
    ) -> Result<Ancestry, Error> {
        // Subtypes go first. If one declared type extends another, the other has then been found before its turn.
        declared.sort_unstable_by(|a, b| b.cmp(a));
        self.reset(declared.first().map_or(0, |&highest| highest as usize + 1))?;
        declared.retain(|&parent| {
            let mut visited = self.found.len();
            let is_new = self.note(Group::of(&[parent]));
            while let Some(&id) = self.found.get(visited) {
                ancestry_of(id).parents.iter().for_each(|&group| _ = self.note(group));
                visited += 1;
            }
            is_new
        });
        self.found.sort_unstable();
        let groups = || declared.chunk_by(|a, b| a / 32 == b / 32).map(Group::of);
        Ok(Ancestry {
            supertypes: fallible::collect(self.found.len(), self.found.iter().copied())?,
            parents: fallible::collect(groups().count(), groups())?,
        })
    }

    /// Forgets the last search, and makes room for every id below `classes`.
    fn reset(&mut self, classes: usize) -> Result<(), Error> {
        self.found.drain(..).for_each(|id| self.found_members[id as usize / 32] = 0);
        let missing = classes.div_ceil(32).saturating_sub(self.found_members.len());
        fallible::reserve(&mut self.found, classes)?;
        fallible::reserve(&mut self.found_members, missing)?;
        self.found_members.extend(std::iter::repeat_n(0, missing));
        Ok(())
    }

    /// Adds a group to the supertypes found, and returns whether any of its members is new.
    fn note(&mut self, Group { index, members }: Group) -> bool {
        let mut new = members & !self.found_members[index as usize];
        let any_is_new = new != 0;
        self.found_members[index as usize] |= new;
        while new != 0 {
            self.found.push(32 * index + new.trailing_zeros());
            new &= new - 1;
        }
        any_is_new
    }
}

#[cfg(test)]
mod tests {
    use super::{Ancestry, Id, Search};

    /// Defines `count` classes. Returns how many supertypes the last one has, and how many groups its search followed.
    fn cost(count: Id, declared: impl Fn(Id) -> Vec<Id>) -> (usize, usize) {
        let (mut search, mut classes, mut links) = (Search::default(), Vec::<Ancestry>::new(), 0);
        for id in 0..count {
            links = 0;
            let class = search.run(declared(id), |id| {
                links += classes[id as usize].parents.len();
                &classes[id as usize]
            });
            classes.push(class.unwrap());
        }
        (classes.last().unwrap().supertypes.len(), links)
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
        let layers = |id: Id| (64 * (id / 64).saturating_sub(1)..64 * (id / 64)).collect();
        assert_eq!(cost(129, layers), (128, 64 * 2), "layers of 64, of which each extends the whole layer before");
    }
}
