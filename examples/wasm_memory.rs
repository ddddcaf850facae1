//! WebAssembly's `memory.copy` and `memory.fill` on a shared memory, with no `unsafe`.

use std::sync::atomic::AtomicU8;

#[derive(Debug, PartialEq)]
struct OutOfBoundsTrap;

struct SharedMemory(Box<[AtomicU8]>);

impl SharedMemory {
    /// Even an empty range traps if it starts past the end.
    fn range(&self, start: u32, length: u32) -> Result<&[AtomicU8], OutOfBoundsTrap> {
        self.0.get(start as usize..).and_then(|rest| rest.get(..length as usize)).ok_or(OutOfBoundsTrap)
    }

    /// A trap comes before anything is written.
    fn copy(&self, dst: u32, src: u32, length: u32) -> Result<(), OutOfBoundsTrap> {
        arraycopy::atomic::copy(self.range(src, length)?, self.range(dst, length)?);
        Ok(())
    }

    fn fill(&self, dst: u32, value: u32, length: u32) -> Result<(), OutOfBoundsTrap> {
        arraycopy::atomic::fill(self.range(dst, length)?, value as u8);
        Ok(())
    }
}

fn main() -> Result<(), OutOfBoundsTrap> {
    let memory = SharedMemory((0..65_536).map(|_| AtomicU8::new(b'.')).collect());
    std::thread::scope(|scope| {
        // These two race, as guest threads may. Each byte ends up as one or the other.
        scope.spawn(|| memory.fill(100, b'a'.into(), 1000));
        scope.spawn(|| memory.fill(100, b'b'.into(), 1000));
    });
    arraycopy::atomic::store(b"wasm", memory.range(0, 4)?);
    memory.copy(2, 0, 4)?;
    assert_eq!(memory.copy(0, 65_535, 2), Err(OutOfBoundsTrap));
    assert_eq!(memory.fill(u32::MAX, 0, 0), Err(OutOfBoundsTrap));

    let mut text = [0; 8];
    arraycopy::atomic::load(memory.range(0, 8)?, &mut text);
    assert_eq!(&text, b"wawasm..");
    println!("{}", text.escape_ascii());
    Ok(())
}
