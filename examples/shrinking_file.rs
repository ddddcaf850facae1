//! Reads a mapped file that another process may truncate. A plain copy would die of `SIGBUS`.

use arraycopy::fault;
use memmap2::MmapRaw;
use std::io::Write;

fn read_at(mapping: &MmapRaw, offset: usize, buffer: &mut [u8]) -> Result<(), fault::Error> {
    assert!(offset <= mapping.len() && buffer.len() <= mapping.len() - offset);
    // SAFETY: the range is within the mapping, which Rust code never refers to, and the buffer is exclusive.
    unsafe { fault::try_copy(mapping.as_ptr().add(offset), buffer.as_mut_ptr(), buffer.len()) }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    fault::install_handler()?;
    let mut file = tempfile::tempfile()?;
    file.write_all(&b"0123456789abcdef".repeat(4096))?;
    let (mapping, mut buffer) = (MmapRaw::map_raw(&file)?, [0; 16]);

    read_at(&mapping, 32_768, &mut buffer)?;
    println!("before: {}", buffer.escape_ascii());

    file.set_len(4096)?;
    println!("after:  {}", read_at(&mapping, 32_768, &mut buffer).expect_err("that page is gone"));
    // What is left of the file still reads.
    Ok(read_at(&mapping, 0, &mut buffer)?)
}
