//! Allocations that return [`Error::OutOfMemory`] where std's would abort the process.

use super::error::Error;

/// Collects `items`, of which there are at most `capacity`.
pub(super) fn collect<T>(capacity: usize, items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut vec = Vec::new();
    vec.try_reserve_exact(capacity).map_err(Error::allocation_failed)?;
    vec.extend(items);
    debug_assert!(vec.len() <= capacity);
    Ok(vec)
}

/// Joins `parts` into one string.
pub(super) fn concat(parts: &[&str]) -> Result<String, Error> {
    let mut string = String::new();
    string.try_reserve_exact(parts.iter().map(|part| part.len()).sum()).map_err(Error::allocation_failed)?;
    string.extend(parts.iter().copied());
    Ok(string)
}

/// Makes room for `additional` more items, so that pushing them allocates nothing.
pub(super) fn reserve<T>(vec: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    vec.try_reserve(additional).map_err(Error::allocation_failed)
}
