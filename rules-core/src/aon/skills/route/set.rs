//! A set of the model's holdables, one bit each.

pub type Set = u128;

pub const HOLDABLES_MAX: usize = Set::BITS as usize;

pub fn only(index: usize) -> Set {
    1 << index
}

pub fn size(set: Set) -> usize {
    set.count_ones() as usize
}

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Every subset, beginning with the empty one.
pub fn subsets(set: Set) -> impl Iterator<Item = Set> {
    std::iter::successors(Some(0), move |&last: &Set| {
        (last != set).then(|| last.wrapping_sub(set) & set)
    })
}
