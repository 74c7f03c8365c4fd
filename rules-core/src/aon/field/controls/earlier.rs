//! Ending the fight earlier than now, which first shows who would get worse.

use std::cmp::Reverse;

use super::shapes::Menu;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::Fighter;
use crate::aon::control::Said;
use crate::aon::field::words::decline;
use crate::journal::{Book, Replay};
use crate::time::{Span, Timestamp};

const MINUTES_AGO: [i64; 6] = [1, 2, 5, 10, 15, 30];

/// It holds when the fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndEarlier(pub Timestamp);

/// What ending the fight then would have left the players with by now.
#[derive(Debug, Default, PartialEq)]
pub struct Prospect {
    pub worse: Vec<Foreseen>,
    pub on_a_clock: Vec<Foreseen>,
}

#[derive(Debug, PartialEq)]
pub struct Foreseen {
    pub who: CharacterId,
    pub detail: String,
    pub them: Fighter,
}

impl EndEarlier {
    /// Times are counted from when the screen `opened`, so that they stay put while one chooses.
    /// `None` if no fight is on.
    pub fn menu(
        campaign: &Campaign,
        opened: Timestamp,
        chosen: Option<Self>,
    ) -> Option<Menu<Self>> {
        campaign.fight_clock()?;
        let mut times = vec![(campaign.field.last_stirred(), "At the last call".to_owned())];
        times
            .extend(MINUTES_AGO.map(|ago| (opened - Span::minutes(ago), format!("{ago} min ago"))));
        times.retain(|&(at, _)| at >= campaign.field.last_fought());
        let chosen = chosen.map(|it| it.0);
        let chosen = chosen.filter(|at| times.iter().any(|(offered, _)| offered == at));
        Some(Menu::of("When did it end?", times, chosen, Self))
    }

    /// The game as it would have gone. It is costly, and holds good until the journal changes.
    pub fn replay(self, book: &Book<Campaign>) -> Replay<Campaign> {
        book.replay_with(book.state().end_fight().into(), self.0)
    }

    /// `time` is its time of day, as the phone writes it.
    pub fn tap(self, book: &mut Book<Campaign>, time: &str) -> Said {
        let ending = (book.now() - self.0, book.state().end_fight().into());
        Said {
            words: format!("The fight ended at {time}."),
            entries: book.record_dated(vec![ending]).ids,
        }
    }
}

impl Prospect {
    /// `replay` is from [`EndEarlier::replay`].
    pub fn of(campaign: &Campaign, replay: &Replay<Campaign>) -> Self {
        let (then, mut prospect) = (replay.state_at(campaign.field.now()), Self::default());
        for who in then.players_by_urgency() {
            let Some((now, after)) = campaign.field.fighter(who).zip(then.field.fighter(who))
            else {
                continue;
            };
            let foreseen = |detail| Foreseen {
                who,
                detail,
                them: after.clone(),
            };
            if now.triage() != after.triage() {
                let detail = format!("Now {}, would be", now.triage());
                prospect.worse.push(foreseen(detail));
            } else {
                let next = then.field.declines(who).into_iter().next();
                prospect.on_a_clock.extend(next.map(decline).map(foreseen));
            }
        }
        prospect.worse.sort_by_key(|it| Reverse(it.them.triage()));
        prospect
    }
}
