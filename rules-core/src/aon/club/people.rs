//! The characters as a screen lists them. A fact or an export takes the roster's order instead.

use super::character::Character;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::names::reading_order;

type People<'a> = Vec<(CharacterId, &'a Character)>;

impl Campaign {
    /// The [roster](Self::roster), in reading order.
    pub fn people(&self) -> People<'_> {
        in_reading_order(self.roster())
    }

    /// The [roll](Self::roll), in reading order.
    pub fn people_on_roll(&self) -> People<'_> {
        in_reading_order(self.roll())
    }

    /// The characters no longer played, in reading order.
    pub fn retired(&self) -> People<'_> {
        let retired = (self.characters.iter())
            .filter(|(who, them)| them.retired && !them.physique.monster && !self.is_at_rest(**who))
            .map(|(&who, them)| (who, them.as_ref()));
        in_reading_order(retired.collect())
    }
}

fn in_reading_order(mut people: People) -> People {
    people.sort_by_cached_key(|(_, it)| reading_order(&it.name));
    people
}
