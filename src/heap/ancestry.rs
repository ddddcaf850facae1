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
    parents: Vec<Id>,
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
    /// For each class, whether it is in `found`.
    is_found: Vec<bool>,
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
            let is_new = self.note(parent);
            while let Some(&id) = self.found.get(visited) {
                ancestry_of(id).parents.iter().for_each(|&id| _ = self.note(id));
                visited += 1;
            }
            is_new
        });
        self.found.sort_unstable();
        let copy = |ids: &[Id]| fallible::collect(ids.len(), ids.iter().copied());
        Ok(Ancestry { supertypes: copy(&self.found)?, parents: copy(&declared)? })
    }

    /// Forgets the last search, and makes room for every id below `classes`.
    fn reset(&mut self, classes: usize) -> Result<(), Error> {
        self.found.drain(..).for_each(|id| self.is_found[id as usize] = false);
        let missing = classes.saturating_sub(self.is_found.len());
        fallible::reserve(&mut self.found, classes)?;
        fallible::reserve(&mut self.is_found, missing)?;
        self.is_found.extend(std::iter::repeat_n(false, missing));
        Ok(())
    }

    /// Adds `id` to the supertypes found, and returns whether it is new.
    fn note(&mut self, id: Id) -> bool {
        let is_new = !self.is_found[id as usize];
        if is_new {
            self.is_found[id as usize] = true;
            self.found.push(id);
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::{Ancestry, Id, Search};

    /// Defines `count` classes. Returns how many supertypes the last one has, and how many links its search followed.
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
    }
}
