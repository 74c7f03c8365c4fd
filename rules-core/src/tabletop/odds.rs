//! Exact odds: every way that the dice can fall is counted, never sampled.

use super::ruling::Tone;

/// A count of equally likely rolls. It is a float so that 200 d20 fit: whole and exact below
/// 2^53, and right to about 14 digits beyond.
pub type Ways = f64;

#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    pub label: String,
    pub tone: Tone,
    pub ways: Ways,
}

/// The outcomes that can happen, in the order in which they were first added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    pub chances: Vec<Chance>,
}

impl Odds {
    pub fn add(&mut self, label: &str, tone: Tone, ways: Ways) {
        match self.chances.iter_mut().find(|known| known.label == label) {
            Some(known) => known.ways += ways,
            None if ways > 0.0 => self.chances.push(Chance {
                label: label.to_owned(),
                tone,
                ways,
            }),
            None => {}
        }
    }

    pub fn total(&self) -> Ways {
        self.chances.iter().map(|chance| chance.ways).sum()
    }

    /// Tenths of a per cent. Only a certainty gives 1000, and nothing possible gives 0.
    pub fn per_mille(&self, chance: &Chance) -> u32 {
        let rounded = (chance.ways / self.total() * 1000.0 + 0.5) as u32;
        let most = if self.chances.len() > 1 { 999 } else { 1000 };
        rounded.clamp(1, most)
    }

    /// "35%" or "16.7%", with a bound where rounding would claim the impossible or the certain.
    pub fn percent(&self, chance: &Chance) -> String {
        let share = chance.ways / self.total();
        match self.per_mille(chance) {
            1 if share < 0.0005 => "<0.1%".to_owned(),
            999 if share >= 0.9995 => ">99.9%".to_owned(),
            whole if whole % 10 == 0 => format!("{}%", whole / 10),
            tenths => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }

    /// "7 in 20", while the numbers are small enough to mean something to a reader.
    pub fn fraction(&self, chance: &Chance) -> Option<String> {
        let total = self.total();
        (total < 10_000.0).then(|| format!("{} in {}", chance.ways as u32, total as u32))
    }
}

/// Each sum that `count` like dice can make, lowest first, with its ways. `faces` lists what each
/// face of one die is worth.
pub fn sums(faces: &[i32], count: i32) -> Vec<(i32, Ways)> {
    let lowest = faces.iter().copied().min().unwrap_or(0);
    let spread = faces.iter().map(|face| face - lowest).max().unwrap_or(0) as usize;
    let mut ways = vec![1.0];
    for _ in 0..count {
        let mut next = vec![0.0; ways.len() + spread];
        for face in faces {
            let shifted = next.iter_mut().skip((face - lowest) as usize);
            shifted.zip(&ways).for_each(|(sum, more)| *sum += more);
        }
        ways = next;
    }
    (lowest * count..).zip(ways).collect()
}
