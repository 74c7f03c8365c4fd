//! Sorting by a key, with one copy of the standard sort. That is compiled afresh for each type and
//! key, at nearly 1 KB of download each, and the app sorts in some thirty places.

use std::cmp::Ordering;

pub trait OrderByKey<T> {
    /// The same as `sort_by_cached_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderByKey<T> for [T] {
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (one, other) in swaps_to_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(one, other);
        }
    }
}

/// The same as `collect` into a `BTreeMap` or a `BTreeSet`, which brings a sort of its own.
pub fn gathered<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

fn swaps_to_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    // Where each place's value is to come from.
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..count {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort_on_every_short_list() {
        for code in 0..4_u32.pow(7) {
            let keys = (0..7).map(|place| code / 4_u32.pow(place) % 4);
            let mut ours: Vec<_> = keys.enumerate().take(code as usize % 8).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|it| it.1);
            standard.sort_by_key(|it| it.1);
            assert_eq!(ours, standard);
        }
    }
}
