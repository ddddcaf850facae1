//! JavaScript's `TypedArray.prototype.set` between arrays of different kinds, on a `SharedArrayBuffer`.
//!
//! Other threads may use the buffers meanwhile, so each element must be loaded and stored whole. Engines do that one
//! element at a time. `atomic::convert` keeps the same promise, and moves many elements at once.

use arraycopy::atomic;
use std::sync::atomic::{AtomicI16, AtomicU8, AtomicU32, Ordering::Relaxed};

/// A view of shared memory. A float is stored as its bits.
#[derive(Clone, Copy)]
enum TypedArray<'a> {
    Uint8Clamped(&'a [AtomicU8]),
    Int16(&'a [AtomicI16]),
    Float32(&'a [AtomicU32]),
}

#[derive(Debug, PartialEq)]
struct RangeError;

/// `ToUint8Clamp`: NaN becomes 0, the result is kept between 0 and 255, and a tie goes to the even neighbour.
fn clamp(value: f32) -> u8 {
    // Adding 2^23 rounds to a whole number, which is left in the low bits. Unlike `as u8`, this vectorises.
    const ROUNDER: f32 = (1 << 23) as f32;
    let at_least_zero = if value > 0.0 { value } else { 0.0 };
    (at_least_zero.min(255.0) + ROUNDER).to_bits() as u8
}

/// `ToInt16`: NaN and the infinities become 0, and any other value loses its fraction and wraps around.
fn wrap(value: f32) -> i16 {
    (value % 65536.0) as i32 as i16
}

/// `target.set(source, offset)`. If arrays of different kinds share a buffer, JavaScript first clones the source, so
/// the two never overlap here.
fn set(target: TypedArray, source: TypedArray, offset: usize) -> Result<(), RangeError> {
    use TypedArray::{Float32, Int16, Uint8Clamped};
    let count = match source {
        Uint8Clamped(elements) => elements.len(),
        Int16(elements) => elements.len(),
        Float32(elements) => elements.len(),
    };
    fn part<A>(elements: &[A], offset: usize, count: usize) -> Result<&[A], RangeError> {
        elements.get(offset..).and_then(|rest| rest.get(..count)).ok_or(RangeError)
    }
    let target = match target {
        Uint8Clamped(elements) => Uint8Clamped(part(elements, offset, count)?),
        Int16(elements) => Int16(part(elements, offset, count)?),
        Float32(elements) => Float32(part(elements, offset, count)?),
    };
    match (source, target) {
        (Uint8Clamped(src), Uint8Clamped(dst)) => atomic::copy(src, dst),
        (Uint8Clamped(src), Int16(dst)) => atomic::convert(src, dst, i16::from),
        (Uint8Clamped(src), Float32(dst)) => atomic::convert(src, dst, |byte| f32::from(byte).to_bits()),
        (Int16(src), Uint8Clamped(dst)) => atomic::convert(src, dst, |short| short.clamp(0, 255) as u8),
        (Int16(src), Int16(dst)) => atomic::copy(src, dst),
        (Int16(src), Float32(dst)) => atomic::convert(src, dst, |short| f32::from(short).to_bits()),
        (Float32(src), Uint8Clamped(dst)) => atomic::convert(src, dst, |bits| clamp(f32::from_bits(bits))),
        (Float32(src), Int16(dst)) => atomic::convert(src, dst, |bits| wrap(f32::from_bits(bits))),
        (Float32(src), Float32(dst)) => atomic::copy(src, dst),
    }
    Ok(())
}

fn main() {
    use TypedArray::{Float32, Int16, Uint8Clamped};
    let floats =
        [-1.5, 0.5, 1.5, 2.5, 254.6, 70_000.0, f32::NAN, f32::INFINITY].map(|float| AtomicU32::new(float.to_bits()));
    let (pixels, samples) = ([9; 9].map(AtomicU8::new), [0; 8].map(AtomicI16::new));

    set(Uint8Clamped(&pixels), Float32(&floats), 1).unwrap();
    assert_eq!(pixels.each_ref().map(|pixel| pixel.load(Relaxed)), [9, 0, 0, 2, 2, 255, 255, 0, 255]);
    set(Int16(&samples), Float32(&floats), 0).unwrap();
    assert_eq!(samples.each_ref().map(|sample| sample.load(Relaxed)), [-1, 0, 1, 2, 254, 4464, 0, 0]);
    assert_eq!(set(Int16(&samples), Uint8Clamped(&pixels), 0), Err(RangeError));
    println!("clamped: {pixels:?}\nwrapped: {samples:?}");
}
