//! The battleboard's taps. Each counts at once, yet in whatever order a row's come, they leave the
//! numbers that one report of them all would.

use super::state::Row;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Fighter, Ruling};
use crate::aon::stored::{Answer, Report, Triage};
use crate::time::Span;

const ONE_REPORT_WITHIN: Span = Span::minutes(2);

impl Campaign {
    /// What they have said since the last fight. If a blow, a healer or a clock has changed them
    /// since, their word and their hits start afresh.
    pub(super) fn row(&self, who: CharacterId, them: &Fighter) -> Row {
        let (after, now) = (self.session.fight_ended, (them.triage(), them.body));
        match self.session.rows.get(&who).filter(|row| row.after == after) {
            Some(row) if row.left == now => row.clone(),
            old => Row {
                after,
                before: now,
                left: now,
                last_said: self.field.now(),
                word: None,
                at: None,
                body: None,
                had: old.map_or(&them.items, |row| &row.had).clone(),
            },
        }
    }

    pub(super) fn take_answer(&mut self, who: CharacterId, answer: &Answer, out: &mut Vec<Ruling>) {
        let Some(them) = self.field.fighter(who) else {
            return;
        };
        let (mut row, most) = (self.row(who, them), them.profile.body_max);
        let is_shaken_by_hits = them.condition == Triage::Shaken && row.triage() == Triage::Fine;
        let (mut report, now) = (Report::blank(who), self.field.now());
        match *answer {
            Answer::Triage(Triage::Dead) if them.is_dead() => self.confirm_death(who, out),
            Answer::Triage(word) => {
                // Said later than the rest of the row, it means that they have got their hits back.
                if word == Triage::Fine && now - row.last_said > ONE_REPORT_WITHIN {
                    row.body = None;
                }
                row.word = Some(word);
                (report.triage, report.at, report.body) = (row.word, row.at, Some(row.hits(most)));
            }
            Answer::InjuredAt(at) => {
                row.at = at;
                self.field.place_injury(who, at);
            }
            Answer::Body(hits) => (row.body, report.body) = (Some(hits), Some(hits)),
            Answer::Armour(hits) => report.armour = Some(hits),
            Answer::UsesLeft(ref skill, left) => report.uses.push((skill.clone(), left)),
            Answer::ItemsLeft(ref item, left) => self.field.set_items(who, item, left),
        }
        if is_shaken_by_hits && row.triage() == Triage::Fine && report.body >= Some(most) {
            self.field.unshake(who, out);
        }
        self.field.answer(&report, out);
        self.field.finish_entry();
        self.forget_sparing_if_dead(who);
        if let Some(them) = self.field.fighter(who) {
            row.left = (them.triage(), them.body);
        }
        row.last_said = now;
        self.session_mut().rows.insert(who, row);
    }
}

impl Row {
    fn triage(&self) -> Triage {
        self.word.unwrap_or(self.before.0)
    }

    /// The body hits that they said or, failing that, those that go with their word.
    fn hits(&self, most: u32) -> u32 {
        let (was, had) = self.before;
        self.body.unwrap_or(match self.triage() {
            word if word == was => had,
            Triage::Fine => most,
            Triage::Shaken => had.min(most.saturating_sub(1)),
            _ => 0,
        })
    }
}
