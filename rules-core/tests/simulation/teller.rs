//! Making up a story from a seed. It is played as it is told, so that each step makes sense.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rules_core::time::{Span, Timestamp};

use crate::club::Club;
use crate::coverage;
use crate::dice::Dice;
use crate::errands::Errand;
use crate::founding::FOUNDED;
use crate::happenings::slips::{self, SlipKind};
use crate::happenings::{Happening, Kind, adventures, desk, field, pad, safety, sessions, writing};
use crate::seasons;
use crate::story::{Referee, Step, Story};

/// Each with its weight.
const IN_PLAY: &[(Kind, usize)] = &[
    (pad::blow, 6),
    (pad::late_blow, 2),
    (pad::mass_call, 1),
    (pad::healing, 6),
    (pad::outcome, 4),
    (pad::doing, 10),
    (pad::ability_makes_a_call, 2),
    (field::finds_or_loses, 3),
    (field::hands_over, 4),
    (field::status_comes_or_goes, 2),
    (field::correction, 1),
    (field::reports_a_number, 4),
    (field::reports_a_state, 3),
    (field::report_is_scanned, 1),
    (field::life_is_settled, 2),
    (sessions::comes_or_goes, 1),
    (sessions::walks_in, 1),
    (sessions::fight_button, 6),
    (sessions::fight_ended_earlier, 1),
    (sessions::monster_is_tracked, 1),
    (sessions::monsters_button, 1),
    (adventures::begins, 2),
    (adventures::next_step, 16),
    (adventures::unplanned, 2),
    (adventures::skip, 1),
    (safety::crew_comes_or_goes, 2),
    (safety::note_is_made, 1),
    (adventures::played_again, 1),
    (adventures::stops, 1),
    (pad::death_is_confirmed, 2),
];
const AT_THE_DESK: &[(Kind, usize)] = &[
    (desk::swap_at_the_desk, 5),
    (desk::waiting_swap_is_judged, 6),
    (desk::ask_is_withdrawn, 1),
    (desk::swap_is_requested, 4),
    (desk::newcomer, 1),
    (desk::downtime, 3),
    (desk::stricture_is_broken_or_mended, 2),
    (desk::skills_are_corrected, 1),
    (desk::roll_is_marked, 2),
    (desk::attendance_is_put_right, 2),
    (field::life_is_settled, 4),
    (writing::character_is_edited, 3),
    (writing::character_retires, 1),
    (writing::skill_is_edited, 3),
    (writing::skill_retires, 1),
    (writing::build_is_edited, 1),
    (writing::item_is_defined, 1),
    (writing::house_rule_changes, 1),
    (writing::club_is_renamed, 1),
    (writing::announcement, 1),
    (writing::referee_is_named, 1),
    (writing::adventure_is_edited, 1),
    (writing::encounter_is_edited, 1),
    (writing::encounter_is_added_or_cut, 1),
    (writing::adventure_is_copied, 1),
    (writing::odds_are_set, 1),
    (safety::page_is_written, 1),
    (writing::session_is_written_up, 2),
    (writing::stone_is_cut, 3),
    (pad::death_is_confirmed, 2),
];

/// Gives the kinds of fact that were written, or the story if a check failed.
pub fn tell(seed: u64) -> Result<BTreeSet<String>, Story> {
    let mut teller = Teller::new(Dice::new(seed));
    let told = catch_unwind(AssertUnwindSafe(|| {
        teller.first_evening();
        for week in 0..teller.dice.one_of([1, 2, 3]) {
            teller.week(FOUNDED + Span::hours(week * 7 * 24));
            if teller.dice.chance(35) {
                teller.new_season();
            }
        }
        teller.club.end();
    }));
    match told {
        Ok(()) => Ok(coverage::kinds_in(&teller.club)),
        Err(_) => Err(teller.story),
    }
}

struct Teller {
    dice: Dice,
    club: Club,
    story: Story,
    /// Each story leaves some kinds out, so that the rest meet each other more often.
    in_play: Vec<Kind>,
    at_the_desk: Vec<Kind>,
    /// How often, in per cent, a second referee records a happening; and a referee errs.
    twins: usize,
    mistakes: usize,
    has_a_link: bool,
    /// Steps that are to come.
    due: Vec<(Timestamp, Step)>,
}

impl Teller {
    fn new(mut dice: Dice) -> Self {
        let referees = dice.one_of([2, 2, 3, 4]);
        let players = dice.one_of([0, 0, 0, 1, 2, 3]);
        let mut some_of = |all: &[(Kind, usize)]| {
            let kept = all.iter().filter(|_| dice.chance(65));
            kept.flat_map(|&(kind, weight)| vec![kind; weight])
                .collect()
        };
        Self {
            in_play: some_of(IN_PLAY),
            at_the_desk: some_of(AT_THE_DESK),
            twins: dice.one_of([0, 30, 60, 100]),
            mistakes: dice.one_of([0, 30]),
            has_a_link: dice.chance(30),
            dice,
            club: Club::new(referees, players),
            story: Story {
                referees,
                players,
                steps: Vec::new(),
            },
            due: Vec::new(),
        }
    }

    fn first_evening(&mut self) {
        if self.has_a_link {
            self.run([Errand::SetsUpLink(0, 0)]);
            for other in 1..self.story.referees {
                let errands = [
                    Errand::GivesLink(0, other),
                    Errand::GivesLink(0, other),
                    Errand::SetsUpLink(other, 0),
                ];
                let errand = self.dice.one_of(errands);
                self.run([errand]);
            }
        }
        for player in 0..self.story.players {
            let by = self.someone();
            self.run([Errand::Invites(by, player)]);
        }
        self.weekly_post();
    }

    fn weekly_post(&mut self) {
        if self.story.players > 0 {
            let by = self.someone();
            let readers = (0..self.story.players).filter(|_| self.dice.chance(75));
            let opened: Vec<_> = readers.map(|it| Errand::OpensPost(it, 0)).collect();
            self.run([Errand::Posts(by)].into_iter().chain(opened));
        }
    }

    /// Between the referees' own business at the desk.
    fn players_come_by(&mut self) {
        let errands = match self.dice.below(6) {
            _ if self.story.players == 0 => return,
            0..2 => Errand::of_a_player(&mut self.dice, &self.club),
            2..4 => vec![Errand::of_a_referee(&mut self.dice, &self.club)],
            _ => Vec::new(),
        };
        self.run(errands);
        let asked = self.club.chat.asked.iter().map(|it| it.1.clone());
        let truth = self.club.perfect.state();
        let unjudged = asked.filter(|it| it.verdict(&truth).is_none());
        if let Some(request) = self.dice.pick(unjudged).filter(|_| self.dice.chance(50)) {
            self.wait(Span::seconds(15));
            let judging = desk::players_request(&mut self.dice, &self.club.perfect, &request);
            self.have_recorded(judging);
        }
    }

    fn run(&mut self, errands: impl IntoIterator<Item = Errand>) {
        for errand in errands {
            self.wait(Span::seconds(2));
            self.take(Step::Runs(errand));
        }
    }

    fn week(&mut self, monday: Timestamp) {
        if self.dice.chance(30) {
            let ahead = Span::minutes(self.dice.one_of([-10, -3, 0, 3, 10, 60]));
            let who = self.someone();
            self.take(Step::ClockDrifts(who, ahead));
        }
        self.wait_until(monday + Span::hours(12));
        if self.errs(30) {
            self.insist(desk::those_not_seen_are_marked);
            self.slip(slips::week_closed_too_soon);
        }
        self.session();
        self.wait_until(monday + Span::hours(3 * 24 + 19));
        self.desk_evening();
    }

    fn session(&mut self) {
        self.insist(sessions::start);
        if self.dice.chance(50) {
            self.insist(adventures::begins);
        }
        for _ in 0..self.dice.one_of([6, 15, 30]) {
            let kind = self.dice.pick(self.in_play.clone());
            self.pass_a_moment(kind);
            if self.errs(10) {
                self.slip(slips::wrong_blow);
            }
        }
        self.wait(Span::minutes(1));
        if self.dice.chance(70) {
            self.attempt(field::life_is_settled);
        }
        if self.dice.chance(10) {
            self.wait_until(self.club.now + Span::hours(9));
            self.insist(sessions::goes_on_after_a_night);
        }
        self.insist(sessions::all_were_helped);
        if self.errs(30) {
            self.wait_until(self.club.now + Span::minutes(30));
            self.slip(slips::session_left_on);
        } else if self.errs(50) {
            self.wait_until(self.club.now + Span::minutes(30));
            self.slip(slips::wrong_one_left_dying);
            self.wait_until(self.club.now + Span::minutes(6));
            self.insist(sessions::end);
            self.take(Step::Scan(0, 1));
            self.take(Step::MendsSlip);
            return;
        }
        self.insist(sessions::end);
        if self.dice.chance(50) {
            let (a, b) = (self.someone(), self.someone());
            self.take(Step::Scan(a, b));
        }
    }

    fn desk_evening(&mut self) {
        for _ in 0..self.dice.one_of([3, 8, 16]) {
            let kind = self.dice.pick(self.at_the_desk.clone());
            self.pass_a_moment(kind);
            self.players_come_by();
        }
        if self.dice.chance(30) {
            self.pass_a_moment(Some(desk::breach_is_seen_to));
        }
        self.take(Step::MendsSlip);
        let asking = BTreeSet::from_iter(self.club.chat.asked.iter().map(|it| it.1.who));
        for who in asking {
            self.wait(Span::seconds(5));
            self.have_recorded(Some(desk::marking(&self.club.perfect.state(), who, "Here")));
        }
        self.insist(desk::those_not_seen_are_marked);
        self.insist(desk::week_closes);
        self.weekly_post();
        self.wait(Span::minutes(30));
        if self.dice.chance(50) {
            self.take(Step::AllMeet);
        }
    }

    /// Those who have not heard play on in the old one, until they next meet a colleague.
    fn new_season(&mut self) {
        self.wait(Span::minutes(30));
        self.take(Step::AllMeet);
        for _ in 0..self.dice.one_of([0, 0, 1, 3]) {
            self.wait(Span::seconds(15));
            let kind = self.dice.pick(self.at_the_desk.clone());
            kind.map(|it| self.attempt(it));
        }
        self.wait(Span::seconds(15));
        let (by, other) = (self.someone(), self.someone());
        let everyone = self.club.perfect.state().characters.into_keys();
        let stayer = self.dice.pick(everyone).filter(|_| self.dice.chance(40));
        if self.dice.chance(15) {
            self.take(Step::RunsOutOfRoom(by));
        }
        if !self.take(Step::StartsSeason(by, stayer)) {
            return;
        }
        for _ in 0..self.dice.one_of([1, 3, 6]) {
            let kind = self.dice.pick(self.at_the_desk.clone());
            self.pass_a_moment(kind);
            self.players_come_by();
            let who = self.someone();
            match self.dice.below(8) {
                0 | 1 => _ = self.take(Step::AlsoStartsSeason(other)),
                2 => _ = self.take(Step::SlipsInOldSeason(other)),
                3 => _ = self.take(Step::TakesOffOldSeason(who)),
                4 | 5 => _ = self.attempt(seasons::stayer_is_brought_in),
                _ => {}
            }
        }
    }

    fn pass_a_moment(&mut self, kind: Option<Kind>) {
        let most = Span::seconds(self.dice.one_of([5, 15, 60, 240]));
        self.wait(most);
        if let Some(kind) = kind {
            self.attempt(kind);
        }
        let (a, b) = (self.someone(), self.someone());
        let step = match self.dice.below(100) {
            0..8 => Step::Scan(a, b),
            8..10 => Step::File(a, b),
            10..12 => Step::Restarts(a),
            12..17 => Step::MendsSlip,
            17 => Step::RunsOutOfRoom(a),
            18 => Step::ClockIsSetBack(a),
            19 | 20 => {
                if self.take(Step::LosesPhone(a, b)) && self.dice.chance(70) {
                    self.run([Errand::ChangesEveryKey(b)]);
                }
                return;
            }
            21..60 if self.has_a_link => {
                Step::Runs(Errand::of_the_link(&mut self.dice, &self.club))
            }
            _ => return,
        };
        self.take(step);
    }

    /// Has it happen, if any referee's phone lets them record it.
    fn attempt(&mut self, kind: Kind) -> bool {
        let what = kind(&mut self.dice, &self.club.perfect);
        self.have_recorded(what)
    }

    fn have_recorded(&mut self, what: Option<Happening>) -> bool {
        let Some(what) = what.map(Rc::new) else {
            return true;
        };
        if (what.taps)(&self.club.perfect).is_none() {
            return true;
        }
        let (first, all) = (self.someone(), self.story.referees);
        let errs_first = what.mistake.is_some() && self.dice.chance(self.mistakes);
        (0..all).map(|next| (first + next) % all).any(|by| {
            let taken = self.take(match errs_first {
                true => Step::HappensAfterWrongRecord(what.clone(), by, (by + 1) % all),
                false => Step::Happens(what.clone(), by),
            });
            taken.then(|| self.plan_twins(&what, by)).is_some()
        })
    }

    /// For what a week cannot go on without: the referees meet, if they must.
    fn insist(&mut self, kind: Kind) {
        self.wait(Span::seconds(5));
        if !self.attempt(kind) {
            self.take(Step::AllMeet);
            self.attempt(kind);
        }
    }

    fn plan_twins(&mut self, what: &Rc<Happening>, first: Referee) {
        for by in (0..self.story.referees).filter(|&it| it != first) {
            if let Some(most) = what.lag.most().filter(|_| self.dice.chance(self.twins)) {
                let most = self.dice.one_of([most, most.min(Span::seconds(8))]);
                let step = match what.mistake.is_some() && self.dice.chance(self.mistakes) {
                    true => Step::RecordsWrongly(what.clone(), by),
                    false => Step::AlsoRecords(what.clone(), by),
                };
                // A referee who has fallen behind catches up in order, where there is time to.
                let own = self
                    .due
                    .iter()
                    .filter(|it| it.1.second_referee() == Some(by));
                let behind = own.map(|it| it.0 + Span::seconds(1)).max();
                let behind = behind.filter(|&at| Some(at - self.club.now) <= what.lag.most());
                let at = self.club.now + self.dice.span(most);
                self.due.push((at.max(behind.unwrap_or(at)), step));
            }
        }
        self.due.sort_by_key(|it| it.0);
    }

    fn errs(&mut self, percent: usize) -> bool {
        self.mistakes > 0 && self.dice.chance(percent)
    }

    fn slip(&mut self, kind: SlipKind) {
        self.wait(Span::seconds(5));
        if let Some(slip) = kind(&mut self.dice, &self.club.perfect) {
            let by = self.someone();
            self.take(Step::Slips(Rc::new(slip), by));
        }
    }

    fn someone(&mut self) -> Referee {
        self.dice.below(self.story.referees)
    }

    fn wait(&mut self, most: Span) {
        let until = self.club.now + Span::seconds(1) + self.dice.span(most);
        self.wait_until(until);
    }

    fn wait_until(&mut self, until: Timestamp) {
        let due = Vec::from_iter(self.due.extract_if(.., |it| it.0 <= until));
        for (at, step) in due {
            self.take_at(at.max(self.club.now), step);
        }
        self.take_at(until, Step::TimePasses);
    }

    fn take(&mut self, step: Step) -> bool {
        self.take_at(self.club.now, step)
    }

    fn take_at(&mut self, at: Timestamp, step: Step) -> bool {
        self.story.steps.push((at, step.clone()));
        self.club.take(at, &step)
    }
}
