//! Arrow's `take` and `filter` for strings, on `varlen::gather`.

use arraycopy::varlen::{GatherError, gather};
use arrow_array::{Array, BooleanArray, StringArray, UInt32Array};
use arrow_buffer::{BooleanBuffer, NullBuffer, OffsetBuffer};

/// The rows that `indices` name. A null index gives a null.
pub fn take(column: &StringArray, indices: &UInt32Array) -> Result<StringArray, GatherError> {
    let rows = indices.values();
    // A row that is out of range counts as valid here, so that `gather` reports it.
    let null_rows = column.nulls().map(|nulls| {
        let is_valid = |at: usize| rows[at] as usize >= nulls.len() || nulls.is_valid(rows[at] as usize);
        NullBuffer::new(BooleanBuffer::collect_bool(rows.len(), is_valid))
    });
    let nulls = NullBuffer::union(indices.nulls(), null_rows.as_ref());

    let (mut values, mut offsets) = (vec![], vec![0]);
    if let Some(nulls) = indices.nulls() {
        // The index under a null may be anything, so only the others are gathered. A null repeats an offset.
        let valid_rows: Vec<u32> = nulls.valid_indices().map(|at| rows[at]).collect();
        let (mut ends, mut taken) = (vec![0], 0);
        gather(column.value_data(), column.value_offsets(), &valid_rows, &mut values, &mut ends)?;
        offsets.extend(nulls.iter().map(|is_valid| {
            taken += usize::from(is_valid);
            ends[taken]
        }));
    } else {
        gather(column.value_data(), column.value_offsets(), rows, &mut values, &mut offsets)?;
    }
    // SAFETY: the offsets start at zero and never decrease, and each row is a whole string of the column.
    Ok(unsafe { StringArray::new_unchecked(OffsetBuffer::new_unchecked(offsets.into()), values.into(), nulls) })
}

/// The rows where `keep` is true, and not null.
pub fn filter(column: &StringArray, keep: &BooleanArray) -> Result<StringArray, GatherError> {
    let kept = keep.nulls().map_or_else(|| keep.values().clone(), |nulls| keep.values() & nulls.inner());
    let mut rows = Vec::with_capacity(kept.count_set_bits());
    rows.extend(kept.set_indices_u32());
    take(column, &rows.into())
}
