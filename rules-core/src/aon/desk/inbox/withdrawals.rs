//! Putting a player's withdrawal in the journal, so that every referee hears of it.

use crate::aon::campaign::Campaign;
use crate::aon::desk::{DeskFact, Fate, has_lapsed};
use crate::aon::membership::{Request, Wish};
use crate::journal::Book;

/// For one character, among those that could still be sent. It keeps a flood out of the journal.
const WITHDRAWALS_MAX: usize = 50;

/// Notes each request that these withdraw or replace, unless the journal says so already.
pub(crate) fn note_withdrawals(book: &mut Book<Campaign>, requests: &[Request]) {
    for request in requests.iter().filter(|it| !it.replaces.is_empty()) {
        if request.club.is_none_or(|club| club == book.id().club())
            && let Some(fact) = request.withdrawal(&book.state())
        {
            book.record(vec![fact.into()]);
        }
    }
}

impl Request {
    fn withdrawal(&self, campaign: &Campaign) -> Option<DeskFact> {
        let (who, desk) = (self.who, &campaign.desk);
        campaign.character(who)?;
        if self.is_unverified(campaign) || self.has_lapsed(campaign) {
            return None;
        }
        // A replacement that comes too late says so itself, when it is judged.
        let is_news = |&id: &_| match desk.case(who, id) {
            Some(case) => {
                !case.was_withdrawn && case.fate == Fate::Accepted && self.wish == Wish::Withdrawal
            }
            None => true,
        };
        let now = campaign.week_and_time();
        let noted =
            (desk.cases_of(who).iter()).filter(|it| it.was_withdrawn && !has_lapsed(it.since, now));
        let room = WITHDRAWALS_MAX.saturating_sub(noted.count());
        let news = self.replaces.iter().copied().filter(is_news);
        let news: Vec<_> = news.take(room).collect();
        (!news.is_empty()).then_some(DeskFact::Withdrawn(who, news))
    }
}
