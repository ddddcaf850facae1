//! A *world* is a small runtime's heap, written byte by byte for any layout and barrier, to run the reference stubs in.

mod checks;
mod hooks;

#[allow(unused_imports, reason = "the audit makes no plans of its own")]
pub use checks::Plan;
pub use hooks::Context;

use arraycopy::check::{Subject, cases::LOW_THRESHOLDS};
use arraycopy::config::*;
use fastrand::Rng;
use hooks::hook;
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
    /// Selects the header: 0 to 2 are HotSpot's, and 3 and 4 have other offsets and shifts.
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

struct Class {
    record: u64,
    /// Every supertype, including the class itself.
    supertypes: Vec<usize>,
    /// `None` for an interface, and its arrays.
    depth: Option<usize>,
    list_end: u64,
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
        // SAFETY: `map` made this mapping of `BYTES` bytes, and only this world, which is being dropped, uses it.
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
                let table = CardTable::with_shift(cards.as_mut_ptr(), start as *const u8, shift);
                Barrier::CardTable(CardTable { dirty: shift % 9, ..table })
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
        self.add_class(rng, vec![], Some(0), 16, 0);
        for index in 1..CLASSES {
            let in_line: Vec<usize> = (0..index).filter(|&class| self.classes[class].depth.is_some()).collect();
            let interface = index % 4 == 1;
            // Each of the first twelve classes extends the one before, so the deepest do not fit in the display.
            let parent = if interface {
                0
            } else if index < 16 {
                in_line[in_line.len() - 1]
            } else {
                *rng.choice(&in_line).unwrap()
            };
            let parents = (1..index).filter(|class| class % 4 == 1 && rng.u8(..3) == 0).chain([parent]);
            let supertypes = parents.flat_map(|parent| self.classes[parent].supertypes.clone()).collect();
            self.add_class(
                rng,
                supertypes,
                self.classes[parent].depth.filter(|_| !interface).map(|depth| depth + 1),
                16,
                0,
            );
        }
        for component in 0..CLASSES {
            let Class { record, supertypes, depth, .. } = &self.classes[component];
            let supertypes = supertypes
                .iter()
                .filter(|&&class| class != component)
                .map(|class| CLASSES + class)
                .chain([0])
                .collect();
            self.add_class(rng, supertypes, depth.map(|depth| depth + 1), 0x8010_0C02, *record);
        }
        for element in Element::ALL {
            self.add_class(rng, vec![0], Some(1), 0xC010_0A00 | u32::from(element.log2()), 0);
        }
        let header = self.layout().header.size as usize;
        for class in 0..CLASSES {
            let object = self.allocate(header, 16);
            self.set_header(object, class, -1);
            self.instances.push(object);
        }
        self.arrays = [(); 2].map(|()| self.allocate(header + 8 * SLOTS + 8, 16));
    }

    fn add_class(
        &mut self,
        rng: &mut Rng,
        mut supertypes: Vec<usize>,
        depth: Option<usize>,
        helper: u32,
        element: u64,
    ) {
        let (offsets, record) = (self.layout().class, self.allocate(512, 1024));
        let slot =
            |depth: Option<usize>| depth.filter(|&depth| depth < 8).map(|depth| offsets.display + 8 * depth as u32);
        supertypes.sort_unstable();
        supertypes.dedup();
        // The list is padded with interfaces that no call asks about, and shuffled. Lists then have every length, and
        // a target may be at any place.
        let strangers = rng.choice([0, 2, 8, 20]).unwrap();
        let mut listed = vec![record + 8; rng.usize(..=strangers)];
        for &supertype in &supertypes {
            let Class { record: supertype, depth, .. } = self.classes[supertype];
            match slot(depth) {
                Some(offset) => self.write(record, offset, supertype, 8),
                None => listed.push(supertype),
            }
        }
        rng.shuffle(&mut listed);
        // Half of the lists are put at the very end of their block, which for some is the end of a page.
        let (room, bytes) = (self.allocate(512, 8), u64::from(offsets.secondary_data) + 8 * listed.len() as u64);
        let list = if rng.bool() { room } else { room + 512 - bytes };
        for (offset, &supertype) in (offsets.secondary_data..).step_by(8).zip(&listed) {
            self.write(list, offset, supertype, 8);
        }
        slot(depth).into_iter().for_each(|offset| self.write(record, offset, record, 8));
        // A secondary type may have any check offset outside the display, so this uses a field that holds a class.
        self.write(record, offsets.super_check_offset, slot(depth).unwrap_or(offsets.element_class).into(), 4);
        self.write(record, offsets.layout_helper, helper.into(), 4);
        self.write(record, offsets.element_class, element, 8);
        self.write(record, offsets.secondary_supers, list, 8);
        self.write(list, offsets.secondary_length, listed.len() as u64, 4);
        supertypes.push(self.classes.len());
        self.classes.push(Class { record, supertypes, depth, list_end: list + bytes });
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
