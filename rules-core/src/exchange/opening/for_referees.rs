//! Looking over what comes to a referee: entries, or a colleague's link.

use std::rc::Rc;

use super::look::{EntriesSight, Question, Replies, Sight};
use super::sorting::TabletopParcel;
use super::taking::{Taking, sift_tabletop};
use crate::aon::campaign::Campaign;
use crate::aon::control::Offer;
use crate::exchange::review::merge::beginning_among;
use crate::exchange::seasons::{by_hand_notice, deaths_notice};
use crate::exchange::vouching::outgrows_link;
use crate::exchange::words::{before_linking, entries, merge_label};
use crate::exchange::{Delivery, Device, Joining};
use crate::journal::Book;
use crate::time::Span;

pub(super) fn delivery(
    delivery: &Rc<Delivery>,
    replies: Replies,
    book: &Book<Campaign>,
) -> (Sight, Option<Offer<Taking>>) {
    let name = delivery.parcel.name.clone();
    if book.held().is_empty() && delivery.is_partial() {
        let words = format!(
            "This is only part of {name}, and this phone does not have the rest. Ask a referee \
             for the backup."
        );
        return (Sight::Refused(words), None);
    }
    let is_vouched_for = delivery.is_vouched_for(book);
    let (late, by_hand) = (delivery.is_of_an_earlier_season_than(book))
        .then(|| delivery.late_part(book))
        .map(|(late, by_hand)| (Rc::new(late), by_hand))
        .unzip();
    let delivery = late.as_ref().unwrap_or(delivery);
    let leaves_link = outgrows_link(book, &delivery.parcel.entries, is_vouched_for);
    let safe_part = (!is_vouched_for)
        .then(|| delivery.safe_part(book))
        .flatten();
    let is_doubted = safe_part.is_some() || !is_vouched_for && delivery.has_news_for(book);
    let doubt = is_doubted.then(|| doubt(safe_part.is_some(), replies));
    let safe_part = safe_part.filter(|_| !replies.trusts_sender).map(Rc::new);
    let delivery = safe_part.as_ref().unwrap_or(delivery);
    let correction = delivery.correction(book, replies.onset);
    let is_ticked = replies.corrects_clock;
    let clock = correction.as_ref().map(|correction| {
        let (words, label) = clock_question(correction.by);
        let toggled = Replies {
            corrects_clock: !is_ticked,
            ..replies
        };
        (
            words,
            Question {
                label: label.into(),
                is_ticked,
                toggled,
            },
        )
    });
    let correction = correction.filter(|_| is_ticked).map(Rc::new);
    let onsets = correction.as_ref().map(|it| it.onsets.clone());
    let left_behind = delivery.correction_left_behind(book).map(|offset| {
        format!(
            "The clock of the phone that made this was wrong by {}. This phone goes by its own, \
             so check that it is right.",
            offset.abs()
        )
    });
    let lacking = match delivery.leaves_lacking(book) {
        0 => None,
        count => Some(format!(
            "Their phone has at least {} more. Ask for their backup.",
            entries(count)
        )),
    };
    let preview = Rc::new(delivery.merge(book, correction.as_deref()).preview(book));
    let leaves_link = leaves_link && preview.entries > 0;
    let unlinking = leaves_link.then(|| {
        "This turns the live link off on this phone, since it may not be the club that the link is for.".into()
    });
    let lateness = late.is_some().then(|| {
        "These were recorded in an earlier season, and this one began without them. Catching up adds them here.".into()
    });
    // Without its beginning, which nothing vouches for, a season is nothing.
    let can_be_taken =
        !preview.begins_a_season || beginning_among(book, &delivery.parcel.entries).is_some();
    let taking = Taking::Entries {
        delivery: delivery.clone(),
        correction,
        leaves_link,
    };
    let offer = Offer::new(taking, merge_label(&preview));
    (
        Sight::Entries(Box::new(EntriesSight {
            name,
            preview,
            doubt,
            clock,
            onsets,
            notices: [
                lateness,
                by_hand.and_then(by_hand_notice),
                late.as_ref()
                    .and_then(|it| deaths_notice(&it.parcel.entries, &book.state())),
                left_behind,
                lacking,
                unlinking,
            ]
            .into_iter()
            .flatten()
            .collect(),
        })),
        can_be_taken.then_some(offer),
    )
}

fn doubt(has_unsafe_part: bool, replies: Replies) -> (String, Option<Question>) {
    let mut words = String::from(
        "Nothing shows who made this. It may be from an earlier version of the app, from before \
         the club's keys were changed, or from a stranger.",
    );
    if has_unsafe_part {
        words += " Any keys, requests or changed copies of records in it are left out.";
    }
    let question = has_unsafe_part.then(|| Question {
        label: "I know who made it and trust them: take that part too".into(),
        is_ticked: replies.trusts_sender,
        toggled: Replies {
            trusts_sender: !replies.trusts_sender,
            ..replies
        },
    });
    (words, question)
}

fn clock_question(gap: Span) -> (String, &'static str) {
    if gap < Span::ZERO {
        let words = format!("Their clock is at least {} ahead of this phone's.", -gap);
        (words, "Their clock is fast: move their records back")
    } else {
        let words = format!("By their clock this was sent {gap} ago.");
        (words, "It was sent just now: their clock is slow")
    }
}

pub(super) fn tabletop(
    parcel: &Rc<TabletopParcel>,
    phone: &impl Device,
) -> (Sight, Option<Offer<Taking>>) {
    let mending = sift_tabletop(parcel, phone).1.mending().beforehand();
    let words = format!("These join the sheets on this phone. Nothing is removed. {mending}");
    let offer = Offer::new(Taking::Tabletop(parcel.clone()), "Restore");
    (Sight::Tabletop(words.trim_end().into()), Some(offer))
}

pub(super) fn joining(
    joining: &Rc<Joining>,
    book: &Book<Campaign>,
) -> (Sight, Option<Offer<Taking>>) {
    if let Err(why) = joining.check(book) {
        return (Sight::Refused(why.to_string()), None);
    }
    let sight = Sight::Joining {
        title: format!("Referee {} on its live link?", joining.name),
        words: before_linking(&joining.login, &book.state()),
    };
    (
        sight,
        Some(Offer::new(
            Taking::Joining(joining.clone()),
            "Link this phone",
        )),
    )
}
