//! What every system's mapping needs to know: whose code it holds, and what pads its last page.

pub(super) const INT3: u8 = 0xCC;

/// Which registry the code belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    /// The global registry. Its code is never unmapped, and none of its stubs has a stack frame.
    Global,
    Other,
}

/// Writable pages that hold `code`, followed by traps.
#[cfg(not(all(windows, isa = "x86_64")))]
pub(super) fn padded(code: &crate::stub_generator::Code) -> std::io::Result<memmap2::MmapMut> {
    let mut pages = memmap2::MmapOptions::new()
        .len(code.bytes().len().next_multiple_of(crate::arch::PAGE))
        .populate()
        .map_anon()?;
    let (start, padding) = pages.split_at_mut(code.bytes().len());
    start.copy_from_slice(code.bytes());
    padding.fill(INT3);
    Ok(pages)
}
