//! Playing a story's steps on the referees' phones and on the perfect one.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::Chronicle;
use rules_core::journal::{Book, IdSet};
use rules_core::time::{Span, Timestamp};

use crate::errands::{Chat, Relays};
use crate::founding::FOUNDED;
use crate::meeting::{open_file, scan};
use crate::phone::{PERFECT, Phone};
use crate::player_phone::PlayerPhone;
use crate::portrait::Portrait;
use crate::questions::{answer_about_the_time, answer_findings};
use crate::record::Record;
use crate::recording::{Happened, Slipped};
use crate::seasons::Seasons;
use crate::secrets::Secrets;
use crate::story::{Referee, Step, name};

/// The app takes a quiet spell of six hours to divide one game from the next.
const BETWEEN_GAMES: Span = Span::hours(8);
/// A scan measures a clock to within this.
const CLOCK_IS_RIGHT: Span = Span::seconds(1);

pub const SET_BACK: Span = Span::minutes(10);

pub struct Club {
    pub phones: Vec<Phone>,
    pub perfect: Phone,
    pub players: Vec<PlayerPhone>,
    pub chat: Chat,
    pub relays: Relays,
    pub secrets: Secrets,
    pub seasons: Seasons,
    lost: Vec<Phone>,
    pub now: Timestamp,
    pub record: Record,
    pub happened: Vec<Happened>,
    pub slip: Option<Slipped>,
    /// Of a week's close.
    pub last_undo: Option<IdSet>,
    /// Every record of the start of the latest fight.
    pub fight_start: Option<IdSet>,
    /// Whose clock will be how far ahead by the next game.
    drift: Option<(Referee, Span)>,
    phones_bought: u64,
}

impl Club {
    pub fn new(referees: usize, players: usize) -> Self {
        let characters = [Some("bran"), None, Some("isolde")].map(|it| CharacterId::parse(it?));
        let players = (100..).zip(characters).take(players);
        Self {
            phones: (1..=referees as u64).map(Phone::with_the_club).collect(),
            perfect: Phone::with_the_club(PERFECT),
            players: players.map(|(id, who)| PlayerPhone::new(id, who)).collect(),
            chat: Chat::default(),
            relays: Relays::default(),
            secrets: Secrets::default(),
            seasons: Seasons::default(),
            lost: Vec::new(),
            now: FOUNDED,
            record: Record::default(),
            happened: Vec::new(),
            slip: None,
            last_undo: None,
            fight_start: None,
            drift: None,
            phones_bought: 10,
        }
    }

    pub fn wait_until(&mut self, at: Timestamp) {
        if at - self.now >= BETWEEN_GAMES {
            // A phone can tell when a game began, but not when its clock went wrong. So a clock
            // goes wrong unnoticed only between games, and is found out within the next.
            self.put_clocks_right();
            self.mend_slip_if(|it| !it.outlasts_a_game);
            if let Some((who, ahead)) = self.drift.take() {
                self.phones[who].set_clock(ahead);
            }
        }
        // A pause just as long as a clock was set back cannot be told from its being put right.
        let is_nearly_as_long = (at - self.now + Span::seconds(10)).0 % SET_BACK.0 < 10_000;
        let at = match is_nearly_as_long && at > self.now {
            true => at + Span::seconds(10),
            false => at,
        };
        self.now = self.now.max(at);
        self.perfect.live_until(self.now);
        self.players
            .iter_mut()
            .for_each(|it| it.live_until(self.now));
        for phone in &mut self.phones {
            phone.live_until(self.now);
            answer_about_the_time(phone);
        }
    }

    /// Tells whether it was taken. One that would leave no single true answer is not, so that a
    /// story which has been cut down keeps to the same bounds.
    pub fn take(&mut self, at: Timestamp, step: &Step) -> bool {
        self.wait_until(at);
        let taken = match *step {
            Step::Happens(ref it, by) => self.happen(it, by, None),
            Step::HappensAfterWrongRecord(ref it, by, wrong) => self.happen(it, by, Some(wrong)),
            Step::AlsoRecords(ref it, by) => self.record_again(it, by, false),
            Step::RecordsWrongly(ref it, by) => self.record_again(it, by, true),
            Step::Slips(ref it, by) => self.make_slip(it, by),
            Step::MendsSlip => self.mend_slip_if(|_| true),
            Step::Scan(a, b) => self.scan(a, b),
            Step::File(from, to) => self.send_file(from, to),
            Step::AllMeet => {
                self.all_meet();
                self.hold_to_the_truth(|phone| Portrait::of(&phone.state()));
                Some(())
            }
            // Whatever did not fit is kept only while the app is open, and it says so.
            Step::Restarts(who) => {
                (!self.phones[who].is_full()).then(|| self.phones[who].restart())
            }
            Step::RunsOutOfRoom(who) => self.clocks_are_right().then(|| self.phones[who].fill()),
            Step::ClockDrifts(who, ahead) => {
                self.drift = Some((who, ahead));
                Some(())
            }
            Step::ClockIsSetBack(who) => self.clocks_are_right().then(|| {
                let phone = &mut self.phones[who];
                phone.set_clock(phone.clock_error - SET_BACK);
                self.wait_until(at);
            }),
            Step::LosesPhone(who, helper) => self.replace_phone(who, helper),
            Step::StartsSeason(who, stayer) => self.start_season(who, stayer),
            Step::AlsoStartsSeason(who) => self.start_season_again(who),
            Step::SlipsInOldSeason(who) => self.slip_in_old_season(who),
            Step::TakesOffOldSeason(who) => self.take_off_old_season(who),
            Step::Runs(ref errand) => self.run(errand),
            Step::TimePasses => Some(()),
        };
        self.secrets.watch(&self.phones);
        taken.is_some()
    }

    pub fn end(&mut self) {
        self.all_meet();
        self.reach_every_player();
        self.check_players();
        self.sync_all(self.phones.len());
        for lost in self.lost.drain(..) {
            self.secrets.check_thief(lost, self.relays.clone());
        }
        let mut everything = String::new();
        self.hold_to_the_truth(|phone| {
            let (campaign, chronicle) = (phone.state(), Chronicle::of(&phone.book));
            everything = format!("{campaign:?} {chronicle:?}");
            Portrait::of(&campaign).with(&chronicle, &campaign)
        });
        // Check 4, nothing typed is lost.
        self.record.saw(&everything);
        let lost = &self.record.texts_owed;
        assert!(lost.is_empty(), "Typed, and lost unseen: {lost:?}");
    }

    fn hold_to_the_truth(&self, mut portray: impl FnMut(&Phone) -> Portrait) {
        let truth = portray(&self.perfect);
        for (referee, phone) in self.phones.iter().enumerate() {
            if let Some(untruth) = portray(phone).untruth(&truth) {
                panic!("On {}'s phone, {untruth}.", name(referee));
            }
        }
    }

    fn scan(&mut self, a: Referee, b: Referee) -> Option<()> {
        // A phone with no room cannot keep a correction.
        let can_correct = self.clocks_are_right() || !self.phones.iter().any(Phone::is_full);
        let [first, second] = self.phones.get_disjoint_mut([a, b]).ok()?;
        can_correct.then(|| scan(first, second))?;
        self.enter_late_records();
        Some(())
    }

    /// A file cannot measure a clock.
    fn send_file(&mut self, from: Referee, to: Referee) -> Option<()> {
        (from != to && self.clocks_are_right()).then_some(())?;
        let file = self.phones[from].backup();
        // What is late in it would be entered whole, and its own referee knows which was a slip.
        let is_old = self.phones[from].book.id() < self.phones[to].book.id();
        (!is_old || self.seasons.to_leave.is_empty()).then_some(())?;
        open_file(&file, &mut self.phones[to]);
        self.enter_late_records();
        Some(())
    }

    pub fn all_meet(&mut self) {
        self.put_clocks_right();
        self.mend_slip_if(|_| true);
        self.all_scan();
        self.record.has_differences |= self.has_judged_what_was_taken_back();
        for referee in 0..self.phones.len() {
            self.wait_until(self.now + Span::seconds(2));
            let truth = self.perfect.state();
            if answer_findings(&mut self.phones[referee], &mut self.record, &truth) {
                self.all_scan();
            }
        }
        (self.seasons.all_met, self.seasons.is_spreading) = (self.now, false);
    }

    fn has_judged_what_was_taken_back(&self) -> bool {
        let truth = self.perfect.state();
        self.chat.asked.iter().any(|(player, it)| {
            let mut games = self.players[*player].games.values().map(Book::state);
            let is_taken_back = |game: Campaign| {
                game.desk
                    .case(it.who, it.id)
                    .is_some_and(|it| it.was_withdrawn)
            };
            it.verdict(&truth) == Some(true) && games.any(is_taken_back)
        })
    }

    fn all_scan(&mut self) {
        let differs = |club: &Self, other: Referee| {
            let [first, other] = [0, other].map(|it| &club.phones[it].book);
            (first.id(), first.held()) != (other.id(), other.held())
        };
        // Following a season, and entering what was late for it, takes rounds of its own.
        for other in std::iter::repeat_n(1..self.phones.len(), 4).flatten() {
            if differs(self, other) {
                // An earlier scan can start a count.
                self.wait_until_all_can_follow();
                self.scan(0, other);
            }
        }
    }

    pub fn clocks_are_right(&self) -> bool {
        self.phones
            .iter()
            .all(|it| it.game_error().abs() <= CLOCK_IS_RIGHT)
    }

    fn put_clocks_right(&mut self) {
        self.wait_until_all_can_follow();
        self.phones.iter_mut().for_each(Phone::make_room);
        let is_wrong = |it: &Phone| it.game_error().abs() > CLOCK_IS_RIGHT;
        if let Some(wrong) = self.phones.iter().position(is_wrong) {
            self.scan(wrong, (wrong + 1) % self.phones.len());
        }
        let errors = Vec::from_iter(self.phones.iter().map(Phone::game_error));
        assert!(
            self.clocks_are_right(),
            "A scan left a clock wrong: {errors:?}"
        );
    }

    /// The new phone starts from a colleague's backup.
    fn replace_phone(&mut self, who: Referee, helper: Referee) -> Option<()> {
        (who != helper && self.clocks_are_right() && self.slip.is_none()).then_some(())?;
        (!self.phones.iter().any(Phone::is_full) && !self.seasons.is_spreading).then_some(())?;
        let mut only_there = self.phones[who].book.held().clone();
        for (_, other) in self.phones.iter().enumerate().filter(|(it, _)| *it != who) {
            only_there = only_there.without(other.book.held());
        }
        // What a player or a relay has been told is not lost, and a referee has no record of it.
        (only_there.without(&self.chat.told) == only_there).then_some(())?;
        self.forget(&only_there)?;
        self.phones_bought += 1;
        let mut phone = Phone::bought(self.phones_bought, self.now);
        open_file(&self.phones[helper].backup(), &mut phone);
        self.lost
            .push(std::mem::replace(&mut self.phones[who], phone));
        Some(())
    }
}
