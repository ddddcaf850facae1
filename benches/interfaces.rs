//! Every public interface beside its equivalent in std, and every tier beside a fair peer.

mod common;

use arraycopy::{Config, StubRoutines, Tier, atomic, fault, ptr};
use common::Call;
use std::hint::black_box;
use std::slice::from_raw_parts_mut;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64, Ordering::Relaxed};

const SIZES: [usize; 7] = [24, 96, 312, 1536, 48 << 10, 3 << 20, 48 << 20];

struct Table {
    buffers: [*mut u8; 2],
    workloads: Vec<Vec<Call>>,
}

impl Table {
    /// Races two operations on slices of `T`, which lie in different buffers.
    fn row<T: 'static>(
        &self,
        label: &str,
        ours: impl Fn(&mut [T], &mut [T]) + Copy,
        peer: impl Fn(&mut [T], &mut [T]) + Copy,
    ) {
        fn on<T: 'static>(
            buffers: [*mut u8; 2],
            operation: impl Fn(&mut [T], &mut [T]),
        ) -> impl Fn(usize, usize, usize) {
            // SAFETY: the buffers have room for every call, and any bytes are a value of the types used here.
            move |from, to, count| unsafe {
                operation(
                    from_raw_parts_mut(buffers[0].add(from).cast(), count),
                    from_raw_parts_mut(buffers[1].add(to).cast(), count),
                )
            }
        }
        print!("{label:44}");
        for calls in &self.workloads {
            let aligned = |offset: u16| offset & !(align_of::<T>() as u16 - 1);
            let typed = |call: &Call| Call {
                src: aligned(call.src),
                dst: aligned(call.dst),
                bytes: call.bytes.div_ceil(size_of::<T>() as u32),
            };
            let times =
                race!(&calls.iter().map(typed).collect::<Vec<_>>(), on(self.buffers, ours), on(self.buffers, peer));
            print!("{:9.2}", times[1] / times[0]);
        }
        println!();
    }

    fn copy<T: Copy + 'static>(&self, name: &str) {
        self.row::<T>(
            &format!("copy {name}"),
            |src, dst| arraycopy::copy(src, dst),
            |src, dst| dst.copy_from_slice(src),
        );
    }

    fn fill<T: Copy + 'static>(&self, name: &str, value: T) {
        let value = black_box(value);
        self.row::<T>(
            &format!("fill {name}"),
            move |_, dst| arraycopy::fill(dst, value),
            move |_, dst| dst.fill(value),
        );
    }

    fn exclusive(&self) {
        self.copy::<u8>("u8");
        self.copy::<u16>("u16");
        self.copy::<u32>("u32");
        self.copy::<u64>("u64");
        self.copy::<[u8; 3]>("[u8; 3]");
        self.copy::<[u64; 3]>("24-byte struct");
        self.copy::<[u64; 32]>("256-byte struct");
        let one = |slice: &[u32]| slice.len().min(1);
        self.row::<u32>(
            "copy_within u32, down one",
            move |_, s| arraycopy::copy_within(s, one(s).., 0),
            move |_, s| s.copy_within(one(s).., 0),
        );
        self.row::<u32>(
            "copy_within u32, up one",
            move |_, s| arraycopy::copy_within(s, ..s.len() - one(s), one(s)),
            move |_, s| s.copy_within(..s.len() - one(s), one(s)),
        );
        self.fill("u8", 1_u8);
        self.fill("u16", 0x0102_u16);
        self.fill("u32", 0x0102_0304_u32);
        self.fill("u64", 0x0102_0304_0506_0708_u64);
        self.fill("24-byte struct", [1_u64, 2, 3]);
    }

    fn shared(&self) {
        // SAFETY: an atomic has the layout of its value, and the slice is exclusive.
        let plain =
            |slice: &mut [AtomicU32]| unsafe { from_raw_parts_mut(slice.as_mut_ptr().cast::<u32>(), slice.len()) };
        let (copy, value) =
            (move |src: &mut _, dst: &mut _| plain(dst).copy_from_slice(plain(src)), black_box(0x0102_0304));
        self.row::<AtomicU32>("atomic::copy u32 v ptr::copy", |src, dst| atomic::copy(src, dst), copy);
        self.row("atomic::load u32 v ptr::copy", move |src, dst| atomic::load(src, plain(dst)), copy);
        self.row("atomic::store u32 v ptr::copy", move |src, dst| atomic::store(plain(src), dst), copy);
        self.row(
            "atomic::fill u32 v slice::fill",
            move |_, dst| atomic::fill(dst, value),
            move |_, dst| plain(dst).fill(value),
        );
        let bytewise = |src: &mut [AtomicU8], dst: &mut [AtomicU8]| {
            src.iter().zip(dst).for_each(|(src, dst)| dst.store(src.load(Relaxed), Relaxed))
        };
        self.row("atomic::copy u8 v a relaxed loop", |src, dst| atomic::copy(src, dst), bytewise);
        self.row("atomic::copy u64 v a relaxed loop", |src, dst| atomic::copy(src, dst), relaxed_loop);
    }

    fn raw(&self) {
        let (routines, byte) = (StubRoutines::global(), black_box(1));
        let (memmove, memset) = (routines.memmove(), routines.memset());
        let (copy, fill) = (
            |src: &mut [u8], dst: &mut [u8]| dst.copy_from_slice(src),
            move |_: &mut [u8], dst: &mut [u8]| dst.fill(byte),
        );
        // SAFETY: each range is one of the slices.
        unsafe {
            self.row("memmove entry", move |src, dst| _ = memmove(dst.as_mut_ptr(), src.as_ptr(), src.len()), copy);
            self.row("memset entry", move |_, dst| _ = memset(dst.as_mut_ptr(), byte.into(), dst.len()), fill);
            let copy_bytes =
                |src: &mut [u8], dst: &mut [u8]| ptr::copy_bytes(src.as_ptr(), dst.as_mut_ptr(), src.len());
            self.row("ptr::copy_bytes", copy_bytes, copy);
            self.row("ptr::fill_bytes", move |_, dst| ptr::fill_bytes(dst.as_mut_ptr(), byte, dst.len()), fill);
            if fault::install_handler().is_ok() {
                self.row(
                    "fault::try_copy",
                    |src, dst| fault::try_copy(src.as_ptr(), dst.as_mut_ptr(), src.len()).unwrap(),
                    copy,
                );
                let [src, dst] = self.buffers;
                let extra = |calls: &Vec<Call>| {
                    let times = race!(
                        calls,
                        move |s, d, n| fault::try_copy(src.add(s), dst.add(d), n).unwrap(),
                        move |s, d, n| ptr::copy_bytes(src.add(s), dst.add(d), n)
                    );
                    format!("{:9.1}", times[0] - times[1])
                };
                println!(
                    "{:44}{}",
                    "  its ns over ptr::copy_bytes",
                    self.workloads[..5].iter().map(extra).collect::<String>()
                );
            }
        }
    }

    fn tiers(&self) {
        for tier in Tier::supported() {
            let routines = &StubRoutines::new(Config::new(tier)).unwrap();
            self.row::<u8>(
                &format!("{tier}: copy u8"),
                move |src, dst| routines.copy(src, dst),
                |src, dst| dst.copy_from_slice(src),
            );
            self.row(
                &format!("{tier}: atomic::copy u64 v a relaxed loop"),
                move |src, dst| routines.atomic_copy(src, dst),
                relaxed_loop,
            );
        }
    }

    fn prebuilt(&self) {
        let config = *StubRoutines::global().config();
        let [prebuilt, generated] =
            &[false, true].map(|map_code| StubRoutines::new(Config { map_code, ..config }).unwrap());
        self.row::<u8>(
            "prebuilt v generated: copy u8",
            move |src, dst| prebuilt.copy(src, dst),
            move |src, dst| generated.copy(src, dst),
        );
        self.row::<AtomicU64>(
            "prebuilt v generated: atomic::copy u64",
            move |src, dst| prebuilt.atomic_copy(src, dst),
            move |src, dst| generated.atomic_copy(src, dst),
        );
    }
}

fn relaxed_loop(src: &mut [AtomicU64], dst: &mut [AtomicU64]) {
    src.iter().zip(dst).for_each(|(src, dst)| dst.store(src.load(Relaxed), Relaxed));
}

/// Arguments choose among the parts: exclusive, shared, raw, tiers and prebuilt.
fn main() {
    let fixed = SIZES.map(|bytes| common::repeated(16, 2096, bytes));
    let workloads = [common::drawn(&common::production_mix())].into_iter().chain(fixed).collect();
    let table = Table { buffers: common::buffers(SIZES[SIZES.len() - 1]), workloads };
    let heading = format!("{}: the peer's time over ours", StubRoutines::global().tier());
    println!("{heading:44}{:>9}{}", "mix", SIZES.map(|bytes| format!("{bytes:9}")).concat());

    type Part = fn(&Table);
    let parts: [(&str, Part); 5] = [
        ("exclusive", Table::exclusive),
        ("shared", Table::shared),
        ("raw", Table::raw),
        ("tiers", Table::tiers),
        ("prebuilt", Table::prebuilt),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.contains(&name.to_string()))
        .for_each(|(_, part)| part(&table));
}
