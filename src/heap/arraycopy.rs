//! `System.arraycopy`, and its messages.

use super::{Error, Heap, Object};
use crate::BasicType;
use crate::rules::{Call, Refusal};
use std::ptr::null_mut;

/// Copying.
impl Heap {
    /// Java's `System.arraycopy`. Pass an [`Object`], or `None` for null. References are copied, not their objects.
    ///
    /// # Errors
    /// What Java throws, in Java's order and words. Nothing is written, except that the elements before one
    /// that does not fit the destination are.
    #[inline]
    pub fn arraycopy(
        &mut self,
        src: impl Into<Option<Object>>,
        src_pos: i32,
        dst: impl Into<Option<Object>>,
        dst_pos: i32,
        length: i32,
    ) -> Result<(), Error> {
        let (Some(src), Some(dst)) = (src.into(), dst.into()) else { return Err(Error::NullPointer) };
        let call = Call { src: self.address(src)?, src_pos, dst: self.address(dst)?, dst_pos, length };
        // SAFETY: both objects are this heap's, laid out as its registry and rules were configured, with no
        // barrier, and `&mut self` rules out a race. The stub, or else the rules, check the rest.
        unsafe {
            let Some(stub) = self.routines.generic_arraycopy() else { return self.copy_by_rules(call) };
            match stub(call.src, src_pos, call.dst, dst_pos, length, null_mut()) {
                0 => Ok(()),
                result => Err(self.exception(call, self.rules.explain(call, result))),
            }
        }
    }

    /// # Safety
    /// Both objects are this heap's.
    unsafe fn copy_by_rules(&mut self, call: Call) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        unsafe { self.rules.arraycopy(call, null_mut()) }.map_err(|refusal| self.exception(call, refusal))
    }

    #[cold]
    fn exception(&self, call: Call, refusal: Refusal) -> Error {
        let (Some(src), Some(dst)) = (self.object(call.src), self.object(call.dst)) else { return Error::NullPointer };
        let own = "the objects are this heap's, and arrays once that check has passed";
        let class = |object| &self.classes[self.class_id(object).expect(own)].name;
        let component = |array| self.array_shape(array).expect(own).0;
        let name = |array| &self.classes[component(array)].name;
        let sort =
            |array| if self.basic_type(component(array)) == BasicType::Object { "object array" } else { name(array) };

        let store = |message| Error::ArrayStore(format!("arraycopy: {message}"));
        let mismatch = |from: &str, to: &str| store(format!("type mismatch: can not copy {from}[] into {to}[]"));
        let bounds = |what, index: i64, array| {
            let (sort, length) = (sort(array), self.length(array).expect(own));
            Error::ArrayIndexOutOfBounds(format!("arraycopy: {what} index {index} out of bounds for {sort}[{length}]"))
        };
        let [src_pos, dst_pos, length] = [call.src_pos, call.dst_pos, call.length].map(i64::from);
        match refusal {
            Refusal::Null => Error::NullPointer,
            Refusal::SourceNotAnArray => store(format!("source type {} is not an array", class(src))),
            Refusal::DestinationNotAnArray => store(format!("destination type {} is not an array", class(dst))),
            Refusal::TypeMismatch => mismatch(sort(src), sort(dst)),
            Refusal::SourceIndex => bounds("source", src_pos, src),
            Refusal::DestinationIndex => bounds("destination", dst_pos, dst),
            Refusal::NegativeLength => Error::ArrayIndexOutOfBounds(format!("arraycopy: length {length} is negative")),
            Refusal::LastSourceIndex => bounds("last source", src_pos + length, src),
            Refusal::LastDestinationIndex => bounds("last destination", dst_pos + length, dst),
            Refusal::Misfit { .. } if self.descends(component(dst), component(src)) => store(format!(
                "element type mismatch: can not cast one of the elements of {}[] to the type of the destination array, {}",
                name(src),
                name(dst)
            )),
            Refusal::Misfit { .. } => mismatch(name(src), name(dst)),
        }
    }
}
