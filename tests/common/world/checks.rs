//! Calls of the reference stubs, and the naive model that judges them.

use super::hooks::{Context, Shown};
use super::{CLASSES, CLEAN, Collector, SLOTS, World};
use arraycopy::config::*;
use fastrand::Rng;
use std::ops::Range;

/// A call of one stub on the two arrays.
#[derive(Clone, Debug)]
pub struct Plan {
    pub stub: Stub,
    pub from: usize,
    pub to: usize,
    pub count: usize,
    /// The component classes.
    pub source_class: usize,
    pub target_class: usize,
    /// The classes that the source's elements are drawn from. `None` is null.
    pub mix: Vec<Option<usize>>,
    /// An index in the range, and a class for that element.
    pub odd_one: Option<(usize, usize)>,
    pub marking: bool,
}

impl World {
    /// The first index of the destination array that starts a 512-byte card.
    pub fn card_edge(&self) -> usize {
        let width = self.config.references.element().bytes();
        (1..).find(|&index| self.element_address(1, index, width).is_multiple_of(512)).unwrap()
    }

    pub fn random_plan(&self, rng: &mut Rng, longest: usize) -> Plan {
        let stubs = Stub::ALL
            .iter()
            .filter(|stub| matches!(stub.kind(), Kind::OopCopy(..) | Kind::OopFill(_) | Kind::Checkcast(_)));
        let stubs: Vec<Stub> =
            stubs.copied().chain([Stub::CheckcastArraycopy; 3]).chain([Stub::GenericArraycopy; 5]).collect();
        let (target_class, limit) = (rng.usize(..CLASSES), rng.choice([2, 12, 70, longest]).unwrap().min(longest));
        let source_class = rng.choice([0, 0, target_class, rng.clone().usize(..CLASSES)]).unwrap();
        let fits = |class: &usize| self.is_subtype(*class, target_class) && self.is_subtype(*class, source_class);
        let fitting: Vec<_> = (0..CLASSES).filter(fits).map(Some).chain([None]).collect();
        let (count, odd_class) = (rng.usize(..=limit), rng.usize(..CLASSES));
        let [from, to] = [(); 2].map(|()| rng.usize(..=SLOTS - count));
        Plan {
            stub: rng.choice(stubs).unwrap(),
            from,
            to,
            count,
            source_class,
            target_class,
            mix: (0..rng.usize(1..8)).map(|_| *rng.choice(&fitting).unwrap()).collect(),
            odd_one: (count > 0 && rng.bool() && self.is_subtype(odd_class, source_class))
                .then(|| (rng.usize(..count), odd_class)),
            marking: rng.bool(),
        }
    }

    /// The classes, each up to the end of its list, the instances and the headers of the two arrays.
    #[allow(dead_code, reason = "only the audit needs it")]
    pub fn metadata(&self) -> impl Iterator<Item = Range<u64>> {
        let header = u64::from(self.layout().header.size);
        let objects = [self.instances[0]..self.arrays[0] + header, self.arrays[1]..self.arrays[1] + header];
        self.classes.iter().map(|class| class.record..class.list_end).chain(objects)
    }

    /// The ranges that `plan` may read and write.
    pub fn ranges(&self, plan: &Plan) -> [Range<u64>; 2] {
        let width = self.config.references.element().bytes();
        [(0, plan.from), (1, plan.to)].map(|(array, index)| {
            self.element_address(array, index, width)..self.element_address(array, index + plan.count, width)
        })
    }

    /// Runs `plan` through `call`, and checks the result, the whole destination array, every card and every hook call.
    pub fn check(&mut self, plan: &Plan, rng: &mut Rng, call: impl FnOnce(&Self, Stub, [u64; 6]) -> u64) {
        let (width, kind, [source, destination]) =
            (self.config.references.element().bytes(), plan.stub.kind(), self.ranges(plan));
        let mut elements: Vec<Option<usize>> = (0..plan.count).map(|_| *rng.choice(&plan.mix).unwrap()).collect();
        plan.odd_one.into_iter().for_each(|(index, class)| elements[index] = Some(class));
        if let Kind::OopFill(_) = kind {
            elements.fill(plan.mix[0]);
        }
        for (index, &class) in elements.iter().enumerate() {
            self.write(source.start, (index * width) as u32, self.stored_form(class), width);
        }
        self.set_header(self.arrays[0], CLASSES + plan.source_class, (plan.from + plan.count) as i32);
        self.set_header(self.arrays[1], CLASSES + plan.target_class, (plan.to + plan.count) as i32);
        let array = self.element_address(1, 0, width);
        self.bytes(array, SLOTS * width).fill(0xEE);
        self.cards.fill(CLEAN);
        *self.context = Context { marking: u8::from(plan.marking) << 7, ..Context::default() };

        let (count, context, target) =
            (plan.count as u64, &raw mut *self.context as u64, self.classes[plan.target_class].record);
        let offset = self.layout().class.super_check_offset;
        let offset = u32::from_le_bytes(self.bytes(target + u64::from(offset), 4).try_into().unwrap());
        let mut junk = |low: u64| rng.u64(..) << 32 | low;
        let arguments = match kind {
            Kind::OopCopy(..) => [source.start, destination.start, count, context, junk(1), junk(1)],
            Kind::OopFill(_) if width == 4 => {
                [destination.start, junk(self.stored_form(plan.mix[0])), count, context, junk(1), junk(1)]
            }
            Kind::OopFill(_) => [destination.start, self.stored_form(plan.mix[0]), count, context, junk(1), junk(1)],
            Kind::Checkcast(_) => [source.start, destination.start, count, junk(offset.into()), target, context],
            _ => [self.arrays[0], junk(plan.from as u64), self.arrays[1], junk(plan.to as u64), junk(count), context],
        };
        let result = call(self, plan.stub, arguments);

        let checks = matches!(kind, Kind::Checkcast(_) | Kind::Generic);
        let fits =
            |class: &&Option<usize>| !checks || class.is_none_or(|class| self.is_subtype(class, plan.target_class));
        let stored = elements.iter().take_while(fits).count();
        let expected = if stored == plan.count { 0 } else { !(stored as u64) };
        let about = format!("{plan:?} in {:?}", self.design);
        match kind {
            Kind::OopFill(_) => {}
            Kind::Checkcast(_) => assert_eq!(result, expected, "{about}"),
            _ => assert_eq!(result as i32, expected as i32, "{about}"),
        }

        let mut slots = vec![0xEE; SLOTS * width];
        slots[plan.to * width..][..stored * width].copy_from_slice(self.bytes(source.start, stored * width));
        assert!(self.bytes(array, SLOTS * width) == slots, "the destination, after {about}");

        if let Barrier::CardTable(CardTable { shift, dirty, .. }) = self.config.barrier {
            let mut cards = vec![CLEAN; self.cards.len()];
            (0..stored).for_each(|index| {
                cards[((destination.start - self.memory.start) as usize + index * width) >> shift] = dirty
            });
            assert!(self.cards == cards, "the cards, after {about}");
        }

        let mut shown = vec![];
        if let Collector::Hooks { pre, gated, post } = self.design.collector {
            let from = if let Kind::OopFill(_) = kind { 0 } else { source.start };
            if pre && (plan.marking || !gated) && !plan.stub.name().ends_with("uninit") && plan.count > 0 {
                shown.push(Shown { pre: true, from, to: destination.start, count: plan.count, first: 0xEEEE_EEEE });
            }
            if post && stored > 0 {
                shown.push(Shown {
                    pre: false,
                    from,
                    to: destination.start,
                    count: stored,
                    first: self.stored_form(elements[0]) as u32,
                });
            }
        }
        assert_eq!(self.context.shown[..self.context.calls], shown, "{about}");
    }

    /// `partial_subtype_check` on `pairs` random pairs of classes.
    pub fn check_subtypes(&self, rng: &mut Rng, pairs: usize, mut call: impl FnMut(&Self, Stub, [u64; 6]) -> u64) {
        for _ in 0..pairs {
            let subtype = rng.usize(..self.classes.len());
            let supertype = if rng.bool() {
                *rng.choice(&self.classes[subtype].supertypes).unwrap()
            } else {
                rng.usize(..self.classes.len())
            };
            let result = call(
                self,
                Stub::PartialSubtypeCheck,
                [self.classes[subtype].record, self.classes[supertype].record, 0, 0, 0, 0],
            );
            assert_eq!(
                result as i32,
                i32::from(!self.is_subtype(subtype, supertype)),
                "{subtype} under {supertype} in {:?}",
                self.design
            );
        }
    }

    /// `generic_arraycopy` on primitive arrays, and each of its refusals.
    pub fn check_generic(&mut self, mut call: impl FnMut(&Self, Stub, [u64; 6]) -> u64) {
        let [src, dst] = self.arrays;
        let header = self.layout().header.size as usize;
        let mut try_call = |world: &mut Self, classes: [usize; 2], [src, src_pos, dst, dst_pos, length]: [i64; 5]| {
            for (array, class) in world.arrays.into_iter().zip(classes) {
                world.set_header(array, class, 10);
                let first = if array == world.arrays[0] { 1 } else { 101 };
                world.bytes(array + header as u64, 100).iter_mut().zip(first..).for_each(|(byte, value)| *byte = value);
            }
            let before = world.bytes(world.arrays[1], header + 100).to_vec();
            let result = call(
                world,
                Stub::GenericArraycopy,
                [src, src_pos, dst, dst_pos, length, 0].map(|argument| argument as u64),
            );
            (result as i32, world.bytes(world.arrays[1], header + 100) == before)
        };
        let (s, d, ints, objects, max) = (src as i64, dst as i64, 2 * CLASSES + 2, CLASSES, i64::from(i32::MAX));
        for classes in [[ints; 2], [objects; 2], [objects, objects + 1]] {
            for bad in [
                [0, 0, d, 0, 0],
                [s, 0, 0, 0, 0],
                [s, -1, d, 0, 1],
                [s, 0, d, -1, 1],
                [s, 0, d, 0, -1],
                [s, 11, d, 0, 0],
                [s, 0, d, 1, 10],
                [s, max, d, max, max],
            ] {
                assert_eq!(try_call(self, classes, bad), (-1, true), "{bad:?} in {:?}", self.design);
            }
        }
        for classes in [[0, 0], [0, objects], [objects, 0], [ints, ints + 1], [ints, objects], [objects, ints]] {
            assert_eq!(try_call(self, classes, [s, 0, d, 0, 0]), (-1, true), "{classes:?} in {:?}", self.design);
        }
        for element in Element::ALL {
            let (class, width) = (2 * CLASSES + element as usize, element.bytes());
            assert_eq!(try_call(self, [class; 2], [s, 2, d, 3, 7]), (0, false));
            let copied = self.bytes(self.element_address(0, 2, width), 7 * width).to_vec();
            assert_eq!(
                self.bytes(self.element_address(1, 3, width), 7 * width).to_vec(),
                copied,
                "{element:?} in {:?}",
                self.design
            );
        }
    }
}
