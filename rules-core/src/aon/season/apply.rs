//! Taking up what an earlier season handed on.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Beginning, Carried, CarriedClose, CarriedDesk, Season, SeasonFact};
use crate::aon::campaign::Campaign;
use crate::aon::combat::Death;
use crate::aon::desk::{Closing, Uncredited, Waiting};
use crate::time::Timestamp;

impl Campaign {
    pub(super) fn apply_season(&mut self, fact: &SeasonFact) {
        match fact {
            SeasonFact::Begin(it) if self.season.earlier.is_empty() => self.begin_season(it),
            SeasonFact::Begin(it) => self.begin_season_again(it),
            SeasonFact::Bring(them) => self.carry_in(&[them]),
            SeasonFact::Leave(ids) => Arc::make_mut(&mut self.season).left.insert_all(ids),
        }
    }

    fn begin_season(&mut self, it: &Beginning) {
        (self.name, self.week) = (it.club.clone(), it.week);
        self.season = Arc::new(Season {
            name: it.name.clone(),
            earlier: it.earlier.clone(),
            first_week: it.week,
            stayers: it.stayers.clone(),
            accepted: it.desk.accepted.clone(),
            left: it.left.clone(),
            ..Season::default()
        });
        for (name, value) in &it.house_rules {
            // One that this release does not know leaves its rule as usual.
            _ = self.set_house_rule(name, value);
        }
        self.catalogue = Arc::new(self.catalogue.with(&it.definitions));
        self.field.set_additions(self.catalogue.additions.clone());
        let adventures = Arc::make_mut(&mut self.adventures);
        adventures.all = it.adventures.iter().cloned().map(Arc::new).collect();
        adventures.odds = it.odds;
        (Arc::make_mut(&mut self.safety).pages).extend(it.safety.iter().cloned());
        let noticeboard = Arc::make_mut(&mut self.noticeboard);
        noticeboard.referees.clone_from(&it.referees);
        noticeboard.weeks = vec![(it.week, Timestamp::default())];
        self.announce(it.week, &it.announcement);
        self.begin_after_session(it.session_ended, it.last_day);
        self.carry_in(&Vec::from_iter(&it.characters));
        self.take_up_desk(&it.desk);
    }

    /// Whatever it counted that the first did not is late.
    fn begin_season_again(&mut self, it: &Beginning) {
        let known = &mut Arc::make_mut(&mut self.season).in_other_beginnings;
        it.earlier
            .iter()
            .for_each(|past| known.insert_all(&past.entries));
    }

    fn carry_in(&mut self, all: &[&Carried]) {
        let mut new = Vec::new();
        for &it in all {
            if self.field.fighter(it.who).is_some() {
                continue;
            }
            let mut character = it.character.clone().into_character(it.swapped_in);
            character.notes.clone_from(&it.notes);
            self.characters.insert(it.who, Arc::new(character));
            self.learn_name(it.who, &it.character.name);
            self.refresh_profile(it.who);
            let life = self.life_mut(it.who);
            life.dates = it.character.dates.clone().unwrap_or_default();
            (life.fell, life.epitaph) = (it.fell.clone(), it.epitaph.clone());
            life.on_record.clone_from(&it.on_record);
            new.push(it);
        }
        let states = Vec::from_iter(new.iter().map(|it| (it.who, it.state.clone())));
        self.field.take_field_states(&states);
        let season = Arc::make_mut(&mut self.season);
        season
            .stayers
            .retain(|it| !self.characters.contains_key(&it.who));
        for it in new {
            season
                .long_retired
                .extend(it.character.retired.then_some(it.who));
            if let Some((_, lived_on)) = &mut season.day_ends {
                let is_living = it.died.is_none() && !it.character.physique.monster;
                lived_on.extend(is_living.then_some(it.who));
            }
            if let Some((at, by_clock)) = it.died {
                let confirmed = !it.state.dead_unless_helped;
                let death = Death {
                    at,
                    by_clock,
                    confirmed,
                };
                self.field.take_death(it.who, death, &it.ended_by_death);
                season.at_rest.extend(confirmed.then_some(it.who));
            }
        }
    }

    fn take_up_desk(&mut self, it: &CarriedDesk) {
        let desk = Arc::make_mut(&mut self.desk);
        for (who, swap, request, in_parts) in it.waiting.iter().cloned() {
            desk.waiting.push(Waiting {
                who,
                swap,
                request,
                in_parts,
            });
        }
        (desk.marks).extend(
            it.marks
                .iter()
                .map(|&(week, who, here)| ((week, who), here)),
        );
        desk.took_part.extend(&it.took_part);
        (desk.cases).extend(
            it.cases
                .iter()
                .map(|(who, all)| (*who, Arc::new(all.clone()))),
        );
        (desk.requests).extend(it.judged.iter().map(|&(id, week, yes)| (id, (week, yes))));
        desk.reasons.clone_from(&it.reasons);
        desk.last_close = it.last_close.clone().map(|close| Arc::new(closing(close)));
        self.downtime = Arc::new(it.downtime.iter().cloned().map(Arc::new).collect());
    }
}

fn closing(close: CarriedClose) -> Closing {
    let mut uncredited = BTreeMap::new();
    for (who, skills, was_listed_present) in close.uncredited {
        uncredited.insert(
            who,
            Uncredited {
                skills,
                was_listed_present,
            },
        );
    }
    Closing {
        week: close.week,
        attended: close.attended,
        absent: close.absent,
        dead: close.dead,
        uncredited,
    }
}
