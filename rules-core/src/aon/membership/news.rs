//! What a card adds to the chronicle.

use crate::aon::campaign::Campaign;
use crate::aon::chronicle::MomentKind;
use crate::aon::club::Character;
use crate::aon::{CharacterId, skills};

/// A player's phone learns of swaps only by how one card differs from the last.
pub(super) fn news_on_card(
    then: &Campaign,
    who: CharacterId,
    before: Option<&Character>,
) -> Vec<(MomentKind, String)> {
    let Some(them) = then.character(who) else {
        return Vec::new();
    };
    let (nobody, name) = (Character::default(), &them.name);
    let mut news = Vec::from_iter(
        (before.is_none()).then(|| (MomentKind::Joined, format!("{name} came to this phone."))),
    );
    let before = before.unwrap_or(&nobody);
    for (verb, this, other) in [("gained", them, before), ("dropped", before, them)] {
        let skills = this
            .skill_set
            .skills()
            .filter(|id| !other.skill_set.holds(id));
        let skills = skills::words::names(&then.catalogue, &Vec::from_iter(skills.cloned()), "and");
        if !skills.is_empty() {
            news.push((MomentKind::Skills, format!("{name} {verb} {skills}.")));
        }
    }
    if them.retired && !before.retired {
        news.push((MomentKind::Retired, format!("{name} retired.")));
    }
    news
}
