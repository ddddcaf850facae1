//! Raw pointers, and the C entries.

use crate::duel::duel;
use crate::sheet::{Cells, Sheet};
use crate::workload;
use arraycopy::{StubRoutines, fault, ptr};
use std::hint::black_box;

/// # Safety
/// Both ranges are valid, and equally long.
#[inline(always)]
pub unsafe fn std_copy<T>(src: *mut [T], dst: *mut [T]) {
    // SAFETY: the caller's promise.
    unsafe { std::ptr::copy::<T>(src.cast(), dst.cast(), dst.len()) }
}

pub fn measure(sheet: &mut Sheet) {
    let all = &workload::standard();
    sheet.table("Raw memory", "Beside `std::ptr::copy`, `write_bytes` and `fill`.", Cells::Ratios, all);
    let (routines, byte, word) = (StubRoutines::global(), black_box(1), black_box(0x0102_0304));
    let (memmove, memset) = (routines.memmove(), routines.memset());

    macro_rules! copies {
        ($label:expr, |$src:ident, $dst:ident| $ours:expr) => {
            sheet.duel($label, all, duel!(*mut [u8], |$src, $dst| ($ours, std_copy($src, $dst))))
        };
    }
    // SAFETY: each range is one of the operands, which are equally long.
    unsafe {
        copies!("memmove entry", |src, dst| memmove(dst.cast(), src.cast(), dst.len()));
        copies!("ptr::copy u8", |src, dst| ptr::copy::<u8>(src.cast(), dst.cast(), dst.len()));
        copies!("ptr::copy_bytes", |src, dst| ptr::copy_bytes(src.cast(), dst.cast(), dst.len()));

        let fill = duel!(&mut [u8], |_, dst| (memset(dst.as_mut_ptr(), byte.into(), dst.len()), dst.fill(byte)));
        sheet.duel("memset entry", all, fill);
        let fill = duel!(&mut [u32], |_, dst| (ptr::fill(dst.as_mut_ptr(), word, dst.len()), dst.fill(word)));
        sheet.duel("ptr::fill u32", all, fill);
        let fill = duel!(&mut [u8], |_, dst| (ptr::fill_bytes(dst.as_mut_ptr(), byte, dst.len()), dst.fill(byte)));
        sheet.duel("ptr::fill_bytes", all, fill);

        if fault::install_handler().is_err() {
            return;
        }
        copies!("fault::try_copy", |src, dst| fault::try_copy(src.cast(), dst.cast(), dst.len()).unwrap());
        let fill =
            duel!(&mut [u8], |_, dst| (fault::try_fill(dst.as_mut_ptr(), byte, dst.len()).unwrap(), dst.fill(byte)));
        sheet.duel("fault::try_fill", all, fill);

        // On longer calls the difference is lost in the noise.
        let short: Vec<_> = all.iter().filter(|workload| workload.calls[0].bytes < 4096).collect();
        sheet.table("Fault recovery", "The nanoseconds that it adds to a call.", Cells::Figures, &short);
        let extra = duel!(*mut [u8], |src, dst| (
            fault::try_copy(src.cast(), dst.cast(), dst.len()).unwrap(),
            ptr::copy_bytes(src.cast(), dst.cast(), dst.len())
        ));
        sheet.row("fault::try_copy over ptr::copy_bytes", short.into_iter().map(extra).map(|[ours, peer]| ours - peer));
    }
}
