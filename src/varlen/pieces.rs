//! What a batch needs to know about its input: the slices of `concat`, or the rows of `gather`.

/// The pieces of a batch, by position.
///
/// They come from the user's code, which may panic, or give another answer each time that it is asked. So every answer
/// is checked when it is used, and none is trusted because of an earlier one.
///
/// # Safety
/// [`count`](Self::count) never changes.
pub unsafe trait Pieces<T> {
    type Piece: Piece<T>;

    /// The greatest length that the vector may reach.
    const MAX_LEN: usize;
    /// Whether [`get`](Self::get) is known to be so cheap that asking again is faster than keeping an answer.
    const IS_CHEAP: bool;

    fn count(&self) -> usize;

    /// Asks the user's code for a piece.
    ///
    /// # Safety
    /// `position` is below the count.
    unsafe fn get(&self, position: usize) -> Self::Piece;

    /// Records that the vector's length is `len` after the piece at `position`.
    ///
    /// # Safety
    /// `position` is below the count.
    unsafe fn appended(&self, _position: usize, _len: usize) {}
}

/// One answer of the user's code: where to find a piece, which may turn out to be invalid.
///
/// # Safety
/// If [`fits`](Self::fits) is true, [`claim`](Self::claim) is the piece, and is readable.
pub unsafe trait Piece<T>: Copy {
    /// Whether a window may load bytes that follow the piece. If not, it needs masked loads.
    const PADDED: bool;

    /// Prefetches what [`claim`](Self::claim) will read.
    fn prefetch_claim(self) {}

    /// Where the piece seems to be. This is unchecked, but it is enough for a prefetch or a sample.
    fn claim(self) -> *const [T];

    /// Whether the piece is valid and has at most `width` bytes. If [`PADDED`](Self::PADDED), that many bytes from its
    /// start are readable too.
    fn fits(self, width: usize) -> bool;

    /// The piece's elements, if it is valid.
    fn elements(&self) -> Option<&[T]>;
}
