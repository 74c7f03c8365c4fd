//! Sorting. The standard library compiles a whole sort for each closure, about 2 KB of download
//! each time, so everything is sorted through the one here.

use std::cmp::Ordering;

/// The items in order of their keys. Equal items keep their order.
pub fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut keys = Vec::new();
    let mut items: Vec<Option<T>> = items
        .into_iter()
        .map(|item| {
            keys.push(key(&item));
            Some(item)
        })
        .collect();
    sorted_positions(keys.len(), &|a, b| keys[a].cmp(&keys[b]))
        .into_iter()
        .filter_map(|position| items[position].take())
        .collect()
}

#[inline(never)]
fn sorted_positions(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..count).collect();
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}
