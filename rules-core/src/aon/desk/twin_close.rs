//! Uniting the attendance of two referees' closes of one week.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::applying::Applied;
use super::state::Uncredited;
use super::{Applying, DeskEvent, DeskNoEffect};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;

impl Campaign {
    /// Those whom a twin of this close could still credit.
    pub(super) fn uncredited(
        &self,
        week: u32,
        listed_present: &[CharacterId],
        attended: &[CharacterId],
    ) -> BTreeMap<CharacterId, Uncredited> {
        let is_settled = |who| attended.contains(&who) || self.desk.amended.contains(&(week, who));
        let rest = (self.roster().into_iter()).filter(|&(who, _)| !is_settled(who));
        rest.map(|(who, them)| {
            let uncredited = Uncredited {
                skills: them.skill_set.earning_in(week),
                was_listed_present: listed_present.contains(&who),
            };
            (who, uncredited)
        })
        .collect()
    }

    /// Whoever is present on either close is present. A mark of away overrules a lone close whose
    /// writer had not seen it, but once a twin lists them as absent the closes simply differ.
    pub(super) fn unite_close(
        &mut self,
        week: u32,
        present: &[CharacterId],
        absent: &[CharacterId],
        applying: &mut Applying,
    ) -> Applied {
        let first = self.desk.last_close.clone().filter(|it| it.week == week);
        let first = first.ok_or(DeskNoEffect::AlreadyClosed(week))?;
        // Its writer's session may have come after the first close. It belongs to this week, so it
        // is no proof that they came in the next. What a season began with is proof.
        if week >= self.season.first_week {
            for &who in present {
                (self.desk_mut().took_part).remove(&(week.saturating_add(1), who));
            }
        }
        let mut united = first.as_ref().clone();
        for (&who, uncredited) in &first.uncredited {
            let differing = match uncredited.was_listed_present {
                true => absent,
                false => present,
            };
            if !differing.contains(&who) || self.is_dead(who) {
                continue;
            }
            if let Some(character) = self.character_mut(who) {
                character.skill_set.credit(&uncredited.skills);
            }
            if first.dead.contains(&who) {
                self.field.new_week(who);
            }
            united.uncredited.remove(&who);
            united.absent.retain(|&other| other != who);
            united.dead.retain(|&other| other != who);
            united.attended.push(who);
        }
        if united != *first {
            united.attended.sort();
            applying.tell(DeskEvent::Recounted {
                present: united.attended.len(),
                absent: united.absent.len(),
            });
            self.desk_mut().last_close = Some(Arc::new(united));
        }
        Ok(())
    }
}
