//! [`Heap::arraycopy`], which is Java's `System.arraycopy`, and the messages of its errors.

use super::Heap;
use super::error::Error;
use super::handles::Object;
use crate::BasicType;
use crate::rules::{Call, Refusal};
use std::ptr::null_mut;

/// Copying.
impl Heap {
    /// Copies `length` elements from `src` to `dst`, starting at `src_pos` and `dst_pos`, as Java's `System.arraycopy`
    /// does.
    ///
    /// Each array is an [`Object`], or `None` for null. The two ranges may overlap. An array of references gets
    /// copies of the references, and the objects that they name are not copied.
    ///
    /// # Errors
    /// The error that Java would throw, with Java's message: [`Error::NullPointer`], [`Error::ArrayStore`] or
    /// [`Error::ArrayIndexOutOfBounds`]. If the destination cannot hold one of the objects, the elements before that
    /// object have been copied. After any other error, nothing has been written.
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
        // SAFETY: `address` has checked that both objects are this heap's, so they have the layout that the stub and
        // the rules were made for. There is no barrier to need a context, and `&mut self` rules out a race. The stub
        // and the rules check the types and the ranges themselves.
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
        // SAFETY: the caller passes objects of this heap, which are live and have the layout that the rules were made
        // for. There is no barrier to need a context.
        unsafe { self.rules.arraycopy(call, null_mut()) }.map_err(|refusal| self.exception(call, refusal))
    }

    #[cold]
    fn exception(&self, call: Call, refusal: Refusal) -> Error {
        let (Some(src), Some(dst)) = (self.object(call.src), self.object(call.dst)) else { return Error::NullPointer };
        let own = "the objects are this heap's, and only a refusal that concerns arrays asks for their shape";
        let class = |object| self.classes[self.class_id(object).expect(own)].label();
        let component = |array| self.array_shape(array).expect(own).0;
        let name = |array| self.classes[component(array)].label();
        let sort = |array| {
            if self.classes[component(array)].basic_type() == BasicType::Object { "object array" } else { name(array) }
        };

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
