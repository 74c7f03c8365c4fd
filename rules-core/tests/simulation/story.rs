//! A story as steps in true time, which can be played again and cut down.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::time::{Span, Timestamp};

use crate::club::{Club, SET_BACK};
use crate::errands::Errand;
use crate::founding::{FOUNDED, date};
use crate::happenings::Happening;
use crate::happenings::slips::Slip;

/// Counted from 0.
pub type Referee = usize;
pub type Player = usize;

#[derive(Clone)]
pub enum Step {
    Happens(Rc<Happening>, Referee),
    /// A second referee records what has happened, unaware that the first did.
    AlsoRecords(Rc<Happening>, Referee),
    /// The same, but they have it wrong.
    RecordsWrongly(Rc<Happening>, Referee),
    /// The second has it wrong, and records it just before the first.
    HappensAfterWrongRecord(Rc<Happening>, Referee, Referee),
    /// Something is recorded that did not happen.
    Slips(Rc<Slip>, Referee),
    MendsSlip,
    Scan(Referee, Referee),
    /// The first's backup is opened by the second.
    File(Referee, Referee),
    /// Everybody meets and answers every question, and each phone is held to the truth.
    AllMeet,
    Restarts(Referee),
    RunsOutOfRoom(Referee),
    /// By the next game it is that far ahead.
    ClockDrifts(Referee, Span),
    ClockIsSetBack(Referee),
    /// The first goes on with a new one, from the second's backup.
    LosesPhone(Referee, Referee),
    /// With one character, perhaps, who has left the club.
    StartsSeason(Referee, Option<CharacterId>),
    /// Unaware that a colleague has.
    AlsoStartsSeason(Referee),
    /// Unaware that it is over, they record in it something that is not so.
    SlipsInOldSeason(Referee),
    TakesOffOldSeason(Referee),
    Runs(Errand),
    TimePasses,
}

impl Step {
    pub fn second_referee(&self) -> Option<Referee> {
        match *self {
            Self::AlsoRecords(_, by) | Self::RecordsWrongly(_, by) => Some(by),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Story {
    pub referees: usize,
    pub players: usize,
    pub steps: Vec<(Timestamp, Step)>,
}

impl Story {
    /// What went wrong, and the steps that were taken up to then.
    fn fault(&self) -> Option<(String, Self)> {
        let (mut club, mut taken) = (Club::new(self.referees, self.players), Vec::new());
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            for (at, step) in &self.steps {
                taken.push((*at, step.clone()));
                if !club.take(*at, step) {
                    taken.pop();
                }
            }
            club.end();
        }));
        let panic = outcome.err()?;
        let words = (panic.downcast_ref::<String>().cloned())
            .or(panic.downcast_ref::<&str>().map(|it| it.to_string()));
        let story = Self {
            steps: taken,
            ..*self
        };
        Some((words.unwrap_or_default(), story))
    }

    /// A shorter story that fails in the same way, and how it does.
    pub fn cut_down(&self) -> String {
        // Each try that fails would otherwise print its panic.
        std::panic::set_hook(Box::new(|_| {}));
        let (mut fault, mut story) = self.fault().expect("a story fails every time");
        // Cutting can make nonsense of a story, which then fails in some other way.
        let gist = |words: &str| String::from_iter(words.matches(char::is_lowercase).take(24));
        let mut run = story.steps.len().div_ceil(2);
        while run > 0 {
            let before = story.steps.len();
            let mut end = before;
            while end > 0 {
                let (mut shorter, start) = (story.clone(), end.saturating_sub(run));
                shorter.steps.drain(start..end);
                if let Some(failing) = shorter.fault().filter(|it| gist(&it.0) == gist(&fault)) {
                    (fault, story) = failing;
                }
                end = start.min(story.steps.len());
            }
            run = if story.steps.len() < before {
                run.min(story.steps.len().div_ceil(2))
            } else {
                run / 2
            };
        }
        format!("{story}\n{fault}\n")
    }
}

impl fmt::Display for Story {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "There are {} referees and {} players' phones.",
            self.referees, self.players
        )?;
        for (at, step) in &self.steps {
            let time = Span((*at - FOUNDED).0 % Span::hours(24).0);
            writeln!(out, "{} {time}  {step}", date(*at))?;
        }
        write!(out, "Everybody meets.")
    }
}

pub fn name(referee: Referee) -> char {
    char::from(b'A' + referee as u8)
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wrongly = |it: &Happening| it.mistake.as_ref().unwrap().words.clone();
        out.write_str(&match *self {
            Self::Happens(ref it, by) => format!("{} records: {}", name(by), it.words),
            Self::AlsoRecords(ref it, by) => format!("{} also records: {}", name(by), it.words),
            Self::RecordsWrongly(ref it, by) => {
                format!("{} wrongly records: {}", name(by), wrongly(it))
            }
            Self::HappensAfterWrongRecord(ref it, by, wrong) => format!(
                "{} wrongly records: {}; then {} records: {}",
                name(wrong),
                wrongly(it),
                name(by),
                it.words
            ),
            Self::Slips(ref it, by) => format!("{} slips: {}", name(by), it.words),
            Self::MendsSlip => "The slip is mended".into(),
            Self::Scan(a, b) => format!("{} and {} scan each other", name(a), name(b)),
            Self::File(from, to) => format!("{} opens {}'s backup", name(to), name(from)),
            Self::AllMeet => "Everybody meets".into(),
            Self::Restarts(who) => format!("{} restarts", name(who)),
            Self::RunsOutOfRoom(who) => format!("{} runs out of room", name(who)),
            Self::ClockDrifts(who, by) => {
                format!(
                    "{}'s clock will be {} s ahead tomorrow",
                    name(who),
                    by.0 / 1000
                )
            }
            Self::ClockIsSetBack(who) => format!("{}'s clock goes back {SET_BACK}", name(who)),
            Self::LosesPhone(who, from) => {
                format!(
                    "{} loses a phone, and restores {}'s backup",
                    name(who),
                    name(from)
                )
            }
            Self::StartsSeason(who, stayer) => {
                format!("{} starts a season, without {stayer:?}", name(who))
            }
            Self::AlsoStartsSeason(who) => format!("{} also starts that season", name(who)),
            Self::SlipsInOldSeason(who) => format!("{} slips in the old season", name(who)),
            Self::TakesOffOldSeason(who) => {
                format!("{} takes the old season off the phone", name(who))
            }
            Self::Runs(ref errand) => errand.to_string(),
            Self::TimePasses => "Time passes".into(),
        })
    }
}
