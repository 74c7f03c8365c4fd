//! The yearbook, judged by its bytes.

use rules_core::aon::RequestId;
use rules_core::aon::chronicle::{Chronicle, ChronicleFact, Part};
use rules_core::aon::club::Details;
use rules_core::aon::desk::DeskFact;
use rules_core::aon::downtime::{Downtime, DowntimeFact, Gifts};
use rules_core::aon::yearbook::{Yearbook, YearbookChoices};
use rules_core::time::Timestamp;

use crate::adventures::club_with_adventure;
use crate::players::taking;
use crate::posts::invitation;
use crate::seasons::{end_session, start};
use crate::*;

const OTHER_BRAN: CharacterId = CharacterId(3);

fn page(phone: &Phone, choices: YearbookChoices) -> String {
    let replay = phone.book.replay_since(Timestamp(i64::MIN), Vec::new());
    Yearbook::of(&replay, phone.book.now(), choices, &|_| "7 Mar 2026".into()).page("2025–26")
}

/// Two characters share a name, so that the app tells them apart by their players.
fn year() -> Phone {
    let mut phone = club_with_adventure();
    phone.record(add(OTHER_BRAN, "Bran"));
    for (who, player) in [
        (BRAN, "PlayerOne"),
        (WREN, "PlayerTwo"),
        (OTHER_BRAN, "PlayerThree"),
    ] {
        let (player, notes) = (Some(player.into()), Some("SecretNote".into()));
        phone.record(ClubFact::Edit {
            who,
            details: Details {
                player,
                notes,
                ..Details::default()
            }
            .into(),
        });
    }
    invitation(&mut phone, BRAN);
    phone.record(ChronicleFact::Referee(phone.id, "PlayerReferee".into()));
    phone.record(DeskFact::Accept(phone.state().verdict_on(
        WREN,
        &taking(&["hardy"]),
        "SecretWaiver",
    )));
    phone.record(phone.state().begin_run(phone.state().adventures.all[0].id));
    let session = Chronicle::of(&phone.book).sessions[0].id();
    phone.record(ChronicleFact::SessionName(
        session,
        "<script>The Ford</script>".into(),
    ));
    phone.record(ChronicleFact::SessionNotes(session, "WriteUp".into()));
    phone.record(ChronicleFact::Parts(
        session,
        1,
        vec![(OTHER_BRAN, Part::Crewed)],
    ));
    let (text, answer) = ("DowntimeText".into(), Some("DowntimeAnswer".into()));
    let downtime = Downtime {
        request: RequestId(1),
        who: WREN,
        week: 1,
        text,
        answer,
    };
    phone.record(DowntimeFact::Answer(downtime.into(), Gifts::default()));
    phone.record(set(BRAN, Triage::Dead));
    phone.record(ChronicleFact::Epitaph(
        BRAN,
        "He held the <b>ford</b> & fell".into(),
    ));
    phone.record(ChronicleFact::Fell(
        BRAN,
        "Bran (PlayerOne) was killed, alone.".into(),
    ));
    end_session(&mut phone);
    phone
}

#[test]
fn by_default_it_has_no_notes_downtime_keys_or_players_names() {
    let phone = year();
    let (page, campaign) = (page(&phone, YearbookChoices::default()), phone.state());
    let adventure = &campaign.adventures.all[0];
    for public in [
        "Thornwood",
        "2025–26",
        "The Ford",
        &adventure.name,
        "Wren",
        "Hardy",
        "Bran (1) was killed",
    ] {
        assert!(page.contains(public), "{public}");
    }
    let key = String::from(campaign.keys.working[0].secret.clone());
    let notes = adventure
        .encounters
        .iter()
        .flat_map(|it| [&it.notes, &it.brief])
        .chain([&adventure.notes, &key]);
    let private = notes.map(String::as_str).filter(|it| !it.is_empty());
    for private in private.chain(["Player", "Secret", "WriteUp", "Downtime"]) {
        assert!(!page.contains(private), "{private}");
    }
}

#[test]
fn each_choice_adds_only_its_own() {
    let (phone, none) = (year(), YearbookChoices::default());
    for (choices, added) in [
        (
            YearbookChoices {
                write_ups: true,
                ..none
            },
            "WriteUp",
        ),
        (
            YearbookChoices {
                players_names: true,
                ..none
            },
            "Player",
        ),
        (
            YearbookChoices {
                downtime: true,
                ..none
            },
            "Downtime",
        ),
    ] {
        let page = page(&phone, choices);
        for private in ["Player", "Secret", "WriteUp", "Downtime"] {
            assert_eq!(
                page.contains(private),
                private == added,
                "{private} with {added}"
            );
        }
    }
}

#[test]
fn it_stands_alone_and_what_was_typed_stays_text() {
    let page = page(&year(), YearbookChoices::default());
    assert!(page.contains("He held the &lt;b&gt;ford&lt;/b&gt; &amp; fell"));
    for outside in ["<script", "<link", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_later_season_has_only_its_own_dead_and_still_names_no_player() {
    let mut phone = year();
    start(&mut phone);
    let page = page(&phone, YearbookChoices::default());
    assert!(page.contains("Bran (2)") && !page.contains("Remembrance") && !page.contains("Player"));
}
