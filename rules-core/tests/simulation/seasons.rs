//! A new season: who starts it, who plays on in the old one, and what becomes of their records.

use rules_core::aon::CharacterId;
use rules_core::aon::adventures::{Odds, SetOdds};
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::chronicle::Chronicle;
use rules_core::aon::desk::DeskFact;
use rules_core::exchange::Device;
use rules_core::exchange::seasons::{
    LateRecords, Lateness, NewSeason, NotStarted, OldSeason, check_file, shelf, take_off_phone,
};
use rules_core::journal::{Book, IdSet, Parcel};
use rules_core::time::{Span, Timestamp};

use crate::club::Club;
use crate::dice::Dice;
use crate::errands::A_MEMBERS_NAME;
use crate::happenings::{Happening, Lag, Taps};
use crate::meeting::open_file;
use crate::phone::Phone;
use crate::portrait::Portrait;
use crate::recording::holds_any;
use crate::story::Referee;

#[derive(Default)]
pub struct Seasons {
    pub began: Timestamp,
    /// When every question was last answered.
    pub all_met: Timestamp,
    /// Not everyone has met since it began.
    pub is_spreading: bool,
    /// What the latest start was worked out from.
    pub counted: IdSet,
    stayer: Option<CharacterId>,
    /// Slips that were made in an old season, which their referees leave there.
    pub to_leave: IdSet,
    /// Those that were saved before a season left a phone, each with whose it was.
    files: Vec<(Referee, String)>,
}

impl Club {
    pub fn start_season(&mut self, by: Referee, stayer: Option<CharacterId>) -> Option<()> {
        (self.slip.is_none() && self.clocks_are_right() && !self.seasons.is_spreading)
            .then_some(())?;
        // A start fixes whatever is wrong or in doubt on its phone, so there must be nothing.
        let (heard, met) = (self.phones[by].heard(), self.seasons.all_met);
        let mut since = self.record.recordings.iter().filter(|it| it.at > met);
        since.all(|it| !it.is_surplus).then_some(())?;
        (!self.record.has_differences || self.happened.last().is_none_or(|it| it.at <= met))
            .then_some(())?;
        // A late entry applies after all that the season began with, so it must have come after.
        let recent = self
            .happened
            .iter()
            .filter(|it| it.at > met && !it.entries.is_empty());
        let unheard = Vec::from_iter(recent.skip_while(|it| it.entries.is_subset(&heard)));
        unheard
            .iter()
            .all(|it| !holds_any(&heard, &it.entries))
            .then_some(())?;
        // A late change to a closed week's attendance is put right by hand.
        let books = self.phones.iter().map(|it| &it.book);
        let mut late = books.flat_map(|it| it.parcel(&it.held().without(&heard)).entries);
        let week = self.phones[by].state().week;
        let is_of_a_closed_week = |it: &Fact| matches!(it, Fact::Desk(DeskFact::Attendance { week: marked, .. }) if *marked < week);
        (!late.any(|it| it.fact().is_some_and(is_of_a_closed_week))).then_some(())?;
        let is_played = |who| {
            self.players
                .iter()
                .any(|it| it.has_played(who) || it.first_character == Some(who))
        };
        let truth = self.perfect.state();
        let has_asked = |who| truth.desk.waiting_for(who).is_some();
        self.seasons.stayer = stayer.filter(|&who| {
            unheard.is_empty()
                && !is_played(who)
                && !has_asked(who)
                && truth.name_of(who) != A_MEMBERS_NAME
        });

        let known = unheard.first().map(|it| it.truth_before.clone());
        self.start_on(by)?;
        (
            self.seasons.began,
            self.seasons.is_spreading,
            self.seasons.counted,
        ) = (self.now, true, heard);
        self.start_truly(known);
        Some(())
    }

    /// The perfect phone starts from what the referee `knew`, and must then be just as it was.
    fn start_truly(&mut self, knew: Option<IdSet>) {
        let (before, all) = (self.perfect.state(), self.perfect.book.whole().entries);
        self.record.saw(&format!(
            "{before:?} {:?}",
            Chronicle::of(&self.perfect.book)
        ));
        if let Some(knew) = knew {
            self.perfect = self.perfect.with_only(&knew);
        }
        let old = self.perfect.book.id();
        start(&mut self.perfect, self.seasons.stayer).expect("the truth can start a season");
        assert!(self.perfect.change(old, |book| book.absorb(all)).is_ok());
        enter_late(&mut self.perfect, &IdSet::default());
        let after = self.perfect.state();
        let stays = |name: &str| {
            let mut everyone = before.characters.iter();
            name == "the timed notes"
                || everyone.any(|(&who, them)| {
                    let rest = name
                        .strip_prefix(&them.name)
                        .or(name.strip_prefix(before.name_of(who)));
                    // The dead's downtime stays behind after a season.
                    rest.is_some_and(|rest| {
                        after.character(who).is_none() && Some(who) == self.seasons.stayer
                            || before.is_confirmed_dead(who) && rest == "'s downtime"
                    })
                })
        };
        let [before, after] = [&before, &after].map(|it| Portrait::of(it).without(stays));
        if let Some(untruth) = after.untruth(&before) {
            panic!("In the new season, {untruth}.");
        }
    }

    pub fn start_season_again(&mut self, by: Referee) -> Option<()> {
        let is_behind = self.phones[by].book.id() < self.perfect.book.id();
        // Its file might be all that is left of a slip, and a file's late records go in together.
        let has_slipped = holds_any(self.phones[by].book.held(), &self.seasons.to_leave);
        (is_behind
            && !has_slipped
            && self.slip.is_none()
            && self.clocks_are_right()
            && self.now > self.seasons.began)
            .then_some(())?;
        self.start_on(by)
    }

    fn start_on(&mut self, by: Referee) -> Option<()> {
        let saved = start(&mut self.phones[by], self.seasons.stayer)?;
        self.seasons.files.extend(saved.map(|file| (by, file)));
        Some(())
    }

    pub fn slip_in_old_season(&mut self, by: Referee) -> Option<()> {
        let phone = &mut self.phones[by];
        (phone.book.id() < self.perfect.book.id() && self.seasons.to_leave.is_empty())
            .then_some(())?;
        let held = phone.book.held().clone();
        phone.tap(&SetOdds(Odds {
            players: 1,
            monsters: 99,
        }));
        self.seasons.to_leave = phone.book.held().without(&held);
        Some(())
    }

    pub fn take_off_old_season(&mut self, by: Referee) -> Option<()> {
        let phone = &mut self.phones[by];
        let old = shelf(&phone.book).into_iter().find(|it| it.is_on_phone)?.id;
        assert!(
            old != phone.book.id()
                && (shelf(&phone.book)[0].can_be_taken_off || !take_off_phone(&phone.book, old))
        );
        let was = OldSeason::on_phone(&phone.book, old.season())?;
        let file = phone.change(old, Book::back_up).text;
        assert!(check_file(&phone.book, old, &file).is_ok() && take_off_phone(&phone.book, old));
        assert!(OldSeason::on_phone(&phone.book, old.season()).is_none());
        let read = OldSeason::of(
            &phone.book,
            old,
            Parcel::read::<Campaign>(&file).ok()?.entries,
        );
        assert!(
            read.is_some_and(|it| (it.campaign, it.chronicle) == (was.campaign, was.chronicle))
        );
        self.seasons.files.push((by, file));
        Some(())
    }

    /// A phone stays in its season while a count is running on it.
    pub fn wait_until_all_can_follow(&mut self) {
        let season = self.perfect.book.id();
        while self.phones.iter().any(|it| it.must_wait_to_follow(season)) {
            self.wait_until(self.now + Span::seconds(30));
        }
    }

    /// Each referee answers as soon as their phone asks. Tells whether any was.
    pub fn enter_late_records(&mut self) -> bool {
        for (by, file) in &self.seasons.files {
            let phone = &mut self.phones[*by];
            if LateRecords::of(&phone.book).elsewhere().is_some() {
                open_file(file, phone);
            }
        }
        let entered = self
            .phones
            .iter_mut()
            .map(|it| enter_late(it, &self.seasons.to_leave));
        entered.filter(|&it| it).count() > 0
    }
}

/// Gives the old season's file, if the phone was too full to start without saving it.
fn start(phone: &mut Phone, stayer: Option<CharacterId>) -> Option<Option<String>> {
    let mut form = NewSeason::suggested(&phone.state(), 2027);
    for (who, comes) in form.preview(&phone.book).people {
        if comes == (Some(who) == stayer) {
            form.toggle(who);
        }
    }
    let mut started = form.start(&mut phone.book);
    let saved = (started == Err(NotStarted::NoRoom)).then(|| phone.backup());
    if let Some(file) = &saved {
        assert!(check_file(&phone.book, phone.book.id(), file).is_ok());
        started = form.start(&mut phone.book);
    }
    phone.switch_to(started.ok()?);
    Some(saved)
}

fn enter_late(phone: &mut Phone, to_leave: &IdSet) -> bool {
    if Lateness::of(&phone.book).notice().is_none() {
        return false;
    }
    let late = LateRecords::of(&phone.book);
    assert!(late.lines.iter().all(|it| !it.words.is_empty()));
    // Whoever does not have room is asked again.
    late.has_any_here() && late.enter(&mut phone.book, to_leave).is_ok()
}

pub fn stayer_is_brought_in(_: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let last_season =
        |phone: &Phone| OldSeason::on_phone(&phone.book, phone.book.id().earlier_seasons);
    let (old, now) = (last_season(perfect)?, perfect.state());
    let who = *(old.campaign.characters.keys()).find(|&&who| old.bringing(who, &now).is_some())?;
    let taps = move |phone: &Phone| {
        let offer = last_season(phone)?.bringing(who, &phone.state())?;
        Some(Box::new(move |phone: &mut Phone| phone.tap(&offer.tap)) as Taps)
    };
    Some(Happening::new("someone who stayed behind is brought in", taps).lag(Lag::LONG))
}
