//! The odds of the two rolls that are not checks: initiative and starting health.

use super::Armour;
use crate::tabletop::odds::{Odds, Ways, sums};
use crate::tabletop::ruling::Tone;

const D10: [i32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/// Each fighter's chance of acting first alone, and the chance of a tie for first.
pub fn initiative_odds(fighters: &[(String, Armour)]) -> Odds {
    let totals = |armour: Armour| D10.map(|face| face - armour.value());
    let mut odds = Odds::default();
    for (place, (name, armour)) in fighters.iter().enumerate() {
        for total in totals(*armour) {
            let others = (fighters.iter().enumerate()).filter(|(other, _)| *other != place);
            let lower = others.map(|(_, (_, armour))| {
                totals(*armour).iter().filter(|&&it| it < total).count() as Ways
            });
            odds.add(name, Tone::Plain, lower.product());
        }
    }
    let all: Ways = fighters.iter().map(|_| 10.0).product();
    odds.add("A tie for first", Tone::Mixed, all - odds.total());
    odds
}

/// One health rolled on 2d10, against the flat 11 that it replaces.
pub fn starting_health_odds() -> Odds {
    let mut odds = Odds::default();
    for (health, ways) in sums(&D10, 2) {
        let (label, tone) = match health {
            ..=5 => ("2 to 5", Tone::Dire),
            6..=10 => ("6 to 10", Tone::Bad),
            11 => ("11", Tone::Plain),
            12..=16 => ("12 to 16", Tone::Good),
            17.. => ("17 to 20", Tone::Good),
        };
        odds.add(label, tone, ways);
    }
    odds
}
