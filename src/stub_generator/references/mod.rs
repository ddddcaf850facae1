//! Generates the stubs that store references.
//!
//! A plain copy or fill of references is the primitive one, with the collector's barrier around it: see `cards` and
//! `hooks`. A *checked* copy also tests each object's class against the *target*, which is the class of the
//! destination's elements: see `checkcast`. `generic` checks the arguments of `System.arraycopy`, and then jumps to
//! one of the other stubs.

mod cards;
mod checkcast;
mod elements;
mod generic;
mod hooks;
mod probe;
mod roles;
mod secondary;
mod subtypes;

pub(super) use cards::CardLabels;

use super::aliases::{has_post_barrier, sees_old_values};
use super::{Body, Exit, Point, StubGenerator};
use crate::config::{Barrier, Kind, Overlap, Stub};

impl StubGenerator {
    /// A plain copy or fill of references that has a barrier to run.
    pub(super) fn generate_oop_stub(&mut self, stub: Stub) {
        let element = self.config.references.element();
        match (self.config.barrier, stub.kind()) {
            (Barrier::CardTable(table), Kind::OopCopy(overlap, _)) => {
                let twins = [Stub::OopDisjointArraycopyUninit, Stub::OopArraycopyUninit];
                self.generate_copy(twins, overlap, Body { exit: Exit::MarkCards(table), ..Body::copy(element) });
                if overlap == Overlap::Disjoint {
                    self.shared_card_exits(table);
                }
            }
            (Barrier::CardTable(table), _) => {
                self.generate_fill(stub, Body { exit: Exit::MarkCards(table), ..Body::fill(element) });
            }
            (Barrier::Hooks(hooks), _) => {
                let twin = stub.primitive_twin(self.config.references.element()).expect("a plain reference stub");
                self.generate_hooked(stub, hooks, self.point(twin, Point::Entry));
            }
            (Barrier::None, _) => unreachable!("without a barrier, {stub} is an alias"),
        }
    }

    pub(super) fn generate_checked_stub(&mut self, stub: Stub) {
        let Some(layout) = self.config.layout else { return };
        match (stub.kind(), self.config.barrier) {
            (Kind::Generic, _) => self.generate_generic_copy(stub, &layout),
            (Kind::SubtypeCheck, _) => self.generate_subtype_check(stub, &layout),
            (_, Barrier::Hooks(hooks)) if sees_old_values(stub) || has_post_barrier(&self.config) => {
                let leaf = self.asm.label();
                self.generate_hooked(stub, hooks, leaf);
                self.enter_at(leaf, "leaf", 5);
                self.checkcast_body(&layout);
            }
            _ => {
                self.enter(stub, 5);
                self.checkcast_body(&layout);
            }
        }
    }
}
