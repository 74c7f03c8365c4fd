//! The dates of each life, and the stones of the dead. They are in the state, so that a card or a
//! post is made without reading the whole journal.

use std::sync::Arc;

use super::state::Life;
use super::{Dates, Stone, When};
use crate::aon::campaign::Campaign;
use crate::aon::skills::SkillSet;
use crate::aon::{CharacterId, SkillId};
use crate::limits::CHARACTERS_MAX;
use crate::time::Timestamp;

/// So many changes of skills keep their dates whole, for a player who has missed some cards.
const CHANGES_KEPT: usize = 4;
/// Every post has every stone, so longer words are cut short there.
const STONE_LETTERS_MAX: usize = 300;

impl Campaign {
    pub(crate) fn week_and_time(&self) -> When {
        (self.week, self.field.now())
    }

    pub(crate) fn life_mut(&mut self, who: CharacterId) -> &mut Life {
        let lives = &mut Arc::make_mut(&mut self.noticeboard).lives;
        Arc::make_mut(lives.entry(who).or_default())
    }

    pub(crate) fn note_new_week(&mut self) {
        let began = self.week_and_time();
        Arc::make_mut(&mut self.noticeboard).weeks.push(began);
    }

    /// Called before they are given `new`.
    pub(crate) fn date_skills(&mut self, who: CharacterId, new: &SkillSet) {
        let Some(old) = self.character(who).map(|it| &it.skill_set) else {
            return;
        };
        let gained = new.skills().filter(|id| !old.holds(id));
        let dropped = old.skills().filter(|id| !new.holds(id));
        let changed: Vec<_> = gained.chain(dropped).cloned().collect();
        if changed.is_empty() {
            return;
        }
        let now = self.week_and_time();
        let changes = &mut self.life_mut(who).dates.skills;
        changes.push((now, changed));
        let mut seen = Vec::new();
        for (age, ((week, _), skills)) in changes.iter_mut().rev().enumerate() {
            skills.retain(|id| {
                let is_paid = (new.ledger.iter()).any(|it| it.skill == *id && it.week == *week);
                age < CHANGES_KEPT || is_paid || new.holds(id) && !seen.contains(id)
            });
            seen.extend(skills.iter().cloned());
        }
        changes.retain(|(_, skills)| !skills.is_empty());
    }

    fn with_its_week(&self, at: Timestamp) -> When {
        let began = self.noticeboard.weeks.iter().rfind(|it| it.1 < at);
        (began.map_or(1, |it| it.0), at)
    }

    /// As their card gives them.
    pub fn dates_of(&self, who: CharacterId) -> Dates {
        let life = self.noticeboard.lives.get(&who);
        let mut dates = life.map(|it| it.dates.clone()).unwrap_or_default();
        let death = self.field.fighter(who).and_then(|them| them.death);
        let told = dates.died;
        dates.died = death.filter(|it| it.confirmed).map(|death| {
            let when = self.with_its_week(death.at);
            (told.filter(|it| it.0.1 == death.at)).unwrap_or((when, death.by_clock))
        });
        dates
    }

    /// The confirmed dead, as everyone may know them: with no player's name, notes or soul.
    pub(crate) fn stones(&self) -> Vec<Stone> {
        let cut = |words: &str| match words.char_indices().nth(STONE_LETTERS_MAX) {
            Some((end, _)) => format!("{}…", &words[..end]),
            None => words.into(),
        };
        let stones = self.noticeboard.lives.iter().filter_map(|(&who, life)| {
            let (died, _) = self
                .is_confirmed_dead(who)
                .then(|| self.dates_of(who).died)??;
            let them = self.character(who).filter(|it| !it.physique.monster)?;
            Some(Stone {
                who,
                name: them.name.clone(),
                origin: them.origin,
                joined: life.dates.joined?.1,
                died,
                fell: cut(&life.fell),
                epitaph: cut(&life.epitaph),
            })
        });
        stones.take(CHARACTERS_MAX).collect()
    }
}

impl Dates {
    /// When it was last gained or dropped, in `week` if one is given.
    pub(crate) fn of_skill(&self, skill: &SkillId, week: Option<u32>) -> Option<When> {
        let mut changes = self.skills.iter().filter(|it| it.1.contains(skill));
        let found = changes.rfind(|(when, _)| week.is_none_or(|week| week == when.0));
        found.map(|it| it.0)
    }
}
