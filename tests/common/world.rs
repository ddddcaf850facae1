//! A runtime's heap, built by hand for any layout and barrier, and a naive model of the reference stubs on it.

use arraycopy::check::{Subject, cases::LOW_THRESHOLDS};
use arraycopy::config::*;
use fastrand::Rng;
use std::ffi::c_void;
use std::ops::Range;

const BYTES: usize = 1 << 20;
/// The length of the two arrays that calls work on.
pub const SLOTS: usize = 2600;
const CLEAN: u8 = 0xFF;
const CLASSES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Full,
    Unscaled,
    ZeroBased,
    DisjointBase,
    HeapBased,
    /// Objects aligned to 16 bytes: a shift that no addressing mode has.
    WideShift,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collector {
    None,
    Cards { shift: u8 },
    Hooks { pre: bool, gated: bool, post: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Design {
    pub tier: Tier,
    pub abi: Abi,
    pub mode: Mode,
    /// HotSpot's three, then two of our own with other offsets and shifts.
    pub header: usize,
    pub collector: Collector,
}

impl Design {
    pub fn all(tier: Tier) -> impl Iterator<Item = Self> {
        use Mode::*;
        let low = if cfg!(target_os = "linux") { &[Unscaled, ZeroBased][..] } else { &[] };
        let modes = [Full, DisjointBase, HeapBased, WideShift].into_iter().chain(low.iter().copied());
        let hooks = [(true, true, true), (true, false, false), (false, false, true), (false, false, false)];
        let collectors = [Collector::None, Collector::Cards { shift: 9 }, Collector::Cards { shift: 4 }].into_iter();
        let collectors = collectors.chain(hooks.map(|(pre, gated, post)| Collector::Hooks { pre, gated, post }));
        modes.flat_map(move |mode| {
            collectors.clone().flat_map(move |collector| {
                (0..5).flat_map(move |header| Abi::ALL.map(|abi| Self { tier, abi, mode, header, collector }))
            })
        })
    }
}

/// What a hook was shown, and what the first of those slots held then.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shown {
    pre: bool,
    from: u64,
    to: u64,
    count: usize,
    first: u32,
}

#[derive(Default)]
#[repr(C)]
pub struct Context {
    calls: usize,
    shown: [Shown; 4],
    marking: u8,
}

unsafe extern "sysv64" fn record<const PRE: bool>(context: *mut c_void, from: *const u8, to: *mut u8, count: usize) {
    // SAFETY: every call passes a `Context`, and hooks are shown at least one slot. The assembly changes only
    // registers that a callee may.
    unsafe {
        let context = &mut *context.cast::<Context>();
        context.shown[context.calls] = Shown { pre: PRE, from: from as u64, to: to as u64, count, first: *to.cast() };
        context.calls += 1;
        std::arch::asm!(
            ".irp r, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11",
            "mov \\r, -1",
            ".endr",
            clobber_abi("sysv64")
        );
    }
}

unsafe extern "win64" fn record_win64<const PRE: bool>(
    context: *mut c_void,
    from: *const u8,
    to: *mut u8,
    count: usize,
) {
    // SAFETY: the same contract.
    unsafe { record::<PRE>(context, from, to, count) }
}

/// A Win64 callee owns the shadow space.
#[unsafe(naked)]
unsafe extern "win64" fn scribble_then_record<const PRE: bool>() {
    std::arch::naked_asm!(".irp at, 8, 16, 24, 32", "mov qword ptr [rsp + \\at], -1", ".endr", "jmp {}", sym record_win64::<PRE>)
}

fn hook<const PRE: bool>(abi: Abi) -> Hook {
    let function = if abi == Abi::SysV { record::<PRE> as *const () } else { scribble_then_record::<PRE> as _ };
    // SAFETY: only stubs of `abi` call it.
    unsafe { std::mem::transmute::<*const (), Hook>(function) }
}

struct Class {
    record: u64,
    /// With the class itself.
    supertypes: Vec<usize>,
    /// `None` for an interface, and its arrays.
    depth: Option<usize>,
}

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

pub struct World {
    pub design: Design,
    pub config: Config,
    pub subject: Subject,
    pub memory: Range<u64>,
    pub cards: Vec<u8>,
    pub context: Box<Context>,
    used: u64,
    /// [`CLASSES`] classes and interfaces, the array class of each, and then arrays of each primitive width.
    classes: Vec<Class>,
    instances: Vec<u64>,
    arrays: [u64; 2],
}

#[cfg(target_os = "linux")]
fn map(mode: Mode) -> u64 {
    const GIB: usize = 1 << 30;
    let wanted = match mode {
        Mode::Unscaled => GIB..3 * GIB,
        Mode::ZeroBased => 8 * GIB..31 * GIB,
        _ => 0..usize::MAX,
    };
    let attempt = |hint: usize| {
        let (access, flags) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON);
        // SAFETY: without `MAP_FIXED`, nothing is replaced.
        unsafe { libc::mmap(hint as _, BYTES, access, flags, -1, 0) as usize }
    };
    (wanted.start..).step_by(BYTES).take(16).map(attempt).find(|start| wanted.contains(start)).expect("a mapping")
        as u64
}

#[cfg(not(target_os = "linux"))]
fn map(_: Mode) -> u64 {
    (vec![0_u8; 2 * BYTES].leak().as_mut_ptr() as u64).next_multiple_of(4096)
}

#[cfg(target_os = "linux")]
impl Drop for World {
    fn drop(&mut self) {
        // SAFETY: `map` made this mapping.
        unsafe { libc::munmap(self.memory.start as _, BYTES) };
    }
}

impl World {
    pub fn new(design: Design, rng: &mut Rng) -> Self {
        let start = map(design.mode);
        let compressed = |base, shift| References::Compressed(Compression { base, shift });
        let references = match design.mode {
            Mode::Full => References::Full,
            Mode::Unscaled => compressed(0, 0),
            Mode::ZeroBased => compressed(0, 3),
            Mode::DisjointBase => compressed((start - 8) & !((32 << 30) - 1), 3),
            Mode::HeapBased => compressed(start - 4096, 3),
            Mode::WideShift => compressed(start - 4096, 4),
        };
        // The first record is at the base itself, so one class word is zero.
        let classes = |shift| Compression { base: start, shift };
        let class = ClassOffsets {
            element_class: 0,
            secondary_supers: 8,
            super_check_offset: 20,
            layout_helper: 28,
            display: 200,
            secondary_length: 4,
            secondary_data: 16,
        };
        let unshifted = if design.mode == Mode::Unscaled { Compression { base: 0, shift: 0 } } else { classes(0) };
        let layout = match design.header {
            0 => Layout::new(Header::compressed_class(classes(3))),
            1 => Layout::new(Header::full_class()),
            2 => Layout::new(Header::compact(classes(10))),
            3 => Layout {
                class,
                header: Header {
                    class_word: ClassWord::Compressed(unshifted),
                    class_offset: 4,
                    length_offset: 0,
                    size: 9,
                },
            },
            _ => Layout {
                class,
                header: Header { class_word: ClassWord::Full, class_offset: 136, length_offset: 160, size: 200 },
            },
        };
        let mut cards = vec![];
        let barrier = match design.collector {
            Collector::None => Barrier::None,
            Collector::Cards { shift } => {
                cards = vec![CLEAN; BYTES >> shift];
                Barrier::CardTable(CardTable {
                    biased_base: (cards.as_mut_ptr() as u64).wrapping_sub(start >> shift),
                    shift,
                    dirty: shift % 9,
                })
            }
            Collector::Hooks { pre, gated, post } => Barrier::Hooks(Hooks {
                pre: pre.then(|| hook::<true>(design.abi)),
                marking_active_offset: gated.then_some(std::mem::offset_of!(Context, marking) as i32),
                post: post.then(|| hook::<false>(design.abi)),
            }),
        };
        let config =
            Config { references, layout: Some(layout), barrier, tuning: LOW_THRESHOLDS, ..Config::new(design.tier) };
        // SAFETY: nothing is edited, and the stubs are only given this world's objects.
        let subject = unsafe { Subject::edited(config, design.abi, |_, _| ()) }.unwrap();
        let (memory, context) = (start..start + BYTES as u64, Box::default());
        let mut world = Self {
            design,
            config,
            subject,
            memory,
            cards,
            context,
            used: 0,
            classes: vec![],
            instances: vec![],
            arrays: [0; 2],
        };
        world.populate(rng);
        world
    }

    fn layout(&self) -> Layout {
        self.config.layout.unwrap()
    }

    fn allocate(&mut self, bytes: usize, alignment: u64) -> u64 {
        let start = self.used.next_multiple_of(alignment);
        self.used = start + bytes as u64;
        self.memory.start + start
    }

    fn bytes(&mut self, address: u64, count: usize) -> &mut [u8] {
        assert!(self.memory.start <= address && address + count as u64 <= self.memory.end);
        // SAFETY: the range is within the world's memory, and no stub is running.
        unsafe { std::slice::from_raw_parts_mut(address as *mut u8, count) }
    }

    fn write(&mut self, record: u64, offset: u32, value: u64, width: usize) {
        self.bytes(record + u64::from(offset), width).copy_from_slice(&value.to_le_bytes()[..width]);
    }

    fn populate(&mut self, rng: &mut Rng) {
        self.add_class(vec![], Some(0), 16, 0);
        for index in 1..CLASSES {
            let in_line: Vec<usize> = (0..index).filter(|&class| self.classes[class].depth.is_some()).collect();
            let interface = index % 4 == 1;
            // The first twelve classes form one line, which outgrows the display.
            let parent = if interface {
                0
            } else if index < 16 {
                in_line[in_line.len() - 1]
            } else {
                *rng.choice(&in_line).unwrap()
            };
            let parents = (1..index).filter(|class| class % 4 == 1 && rng.u8(..3) == 0).chain([parent]);
            let supertypes = parents.flat_map(|parent| self.classes[parent].supertypes.clone()).collect();
            self.add_class(supertypes, self.classes[parent].depth.filter(|_| !interface).map(|depth| depth + 1), 16, 0);
        }
        for component in 0..CLASSES {
            let Class { record, supertypes, depth } = &self.classes[component];
            let supertypes = supertypes
                .iter()
                .filter(|&&class| class != component)
                .map(|class| CLASSES + class)
                .chain([0])
                .collect();
            self.add_class(supertypes, depth.map(|depth| depth + 1), 0x8010_0C02, *record);
        }
        for element in Element::ALL {
            self.add_class(vec![0], Some(1), 0xC010_0A00 | u32::from(element.log2()), 0);
        }
        let header = self.layout().header.size as usize;
        for class in 0..CLASSES {
            let object = self.allocate(header, 16);
            self.set_header(object, class, -1);
            self.instances.push(object);
        }
        self.arrays = [(); 2].map(|()| self.allocate(header + 8 * SLOTS + 8, 16));
    }

    fn add_class(&mut self, mut supertypes: Vec<usize>, depth: Option<usize>, helper: u32, element: u64) {
        let (offsets, record) = (self.layout().class, self.allocate(512, 1024));
        let list = self.allocate(500, 8);
        let slot =
            |depth: Option<usize>| depth.filter(|&depth| depth < 8).map(|depth| offsets.display + 8 * depth as u32);
        supertypes.sort_unstable();
        supertypes.dedup();
        let mut listed = 0;
        for &supertype in &supertypes {
            let Class { record: supertype, depth, .. } = self.classes[supertype];
            match slot(depth) {
                Some(offset) => self.write(record, offset, supertype, 8),
                None => {
                    self.write(list, offsets.secondary_data + 8 * listed, supertype, 8);
                    listed += 1;
                }
            }
        }
        slot(depth).into_iter().for_each(|offset| self.write(record, offset, record, 8));
        // "Any offset outside the display" includes one that holds a class.
        self.write(record, offsets.super_check_offset, slot(depth).unwrap_or(offsets.element_class).into(), 4);
        self.write(record, offsets.layout_helper, helper.into(), 4);
        self.write(record, offsets.element_class, element, 8);
        self.write(record, offsets.secondary_supers, list, 8);
        self.write(list, offsets.secondary_length, listed.into(), 4);
        supertypes.push(self.classes.len());
        self.classes.push(Class { record, supertypes, depth });
    }

    fn set_header(&mut self, object: u64, class: usize, length: i32) {
        let (header, record) = (self.layout().header, self.classes[class].record);
        self.bytes(object, header.size as usize).fill(0xA5);
        match header.class_word {
            ClassWord::Full => self.write(object, header.class_offset, record, 8),
            ClassWord::Compressed(c) => self.write(object, header.class_offset, (record - c.base) >> c.shift, 4),
            ClassWord::Compact(c) => {
                self.write(object, header.class_offset, (record - c.base) >> c.shift << 42 | 0x3FF_FFFF_FFFF, 8)
            }
        }
        self.write(object, header.length_offset, length as u64, 4);
    }

    fn is_subtype(&self, subtype: usize, supertype: usize) -> bool {
        self.classes[subtype].supertypes.contains(&supertype)
    }

    fn stored_form(&self, class: Option<usize>) -> u64 {
        class.map_or(0, |class| match self.config.references {
            References::Full => self.instances[class],
            References::Compressed(c) => (self.instances[class] - c.base) >> c.shift,
        })
    }

    fn element_address(&self, array: usize, index: usize, width: usize) -> u64 {
        self.arrays[array] + ((self.layout().header.size as usize).next_multiple_of(width) + index * width) as u64
    }

    /// The first index of the destination array that starts a 512-byte card.
    pub fn card_edge(&self) -> usize {
        let width = self.config.references.element().bytes();
        (1..).find(|&index| self.element_address(1, index, width).is_multiple_of(512)).unwrap()
    }

    pub fn random_plan(&self, rng: &mut Rng, longest: usize) -> Plan {
        let stubs =
            Stub::ALL.iter().filter(|stub| stub.name().starts_with("oop") || stub.name().starts_with("checkcast"));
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

    /// The classes, the instances and the headers of the two arrays.
    #[allow(dead_code, reason = "only the audit needs it")]
    pub fn metadata(&self) -> [Range<u64>; 2] {
        let header = u64::from(self.layout().header.size);
        [self.memory.start..self.arrays[0] + header, self.arrays[1]..self.arrays[1] + header]
    }

    /// The ranges that `plan` may read and write.
    pub fn ranges(&self, plan: &Plan) -> [Range<u64>; 2] {
        let width = self.config.references.element().bytes();
        [(0, plan.from), (1, plan.to)].map(|(array, index)| {
            self.element_address(array, index, width)..self.element_address(array, index + plan.count, width)
        })
    }

    /// Has `call` carry out `plan`, and checks the result, the whole destination array, every card and every hook call.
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

    /// Calls a stub with six integer arguments.
    pub fn call(&self, stub: Stub, [a, b, c, d, e, f]: [u64; 6]) -> u64 {
        use std::mem::transmute;
        let entry = self.subject.extent(stub).start;
        // SAFETY: the arguments come from this world's checks, and a stub ignores those that it does not take.
        unsafe {
            match self.design.abi {
                Abi::SysV => transmute::<*const u8, extern "sysv64" fn(u64, u64, u64, u64, u64, u64) -> u64>(entry)(
                    a, b, c, d, e, f,
                ),
                Abi::Win64 => transmute::<*const u8, extern "win64" fn(u64, u64, u64, u64, u64, u64) -> u64>(entry)(
                    a, b, c, d, e, f,
                ),
            }
        }
    }
}
