//! Text codes, and what is refused.

use proptest::prelude::*;
use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{ClubFact, NewCharacter};
use rules_core::aon::skills::{Definition, Skill};
use rules_core::exchange::*;
use rules_core::journal::ParcelError;
use rules_core::limits::{IMPORT_BYTES_MAX, PastLimit};

use crate::phone::{Phone, by_text};
use crate::{club, seeded};

fn whole(phone: &Phone) -> Message {
    Message::entries(&phone.book, phone.book.held())
}

fn small() -> Message {
    let mut phone = Phone::new(1);
    phone.record(ClubFact::Name("Thornwood".into()));
    whole(&phone)
}

fn refusal(text: &str) -> Refusal {
    read_text(text).err().expect("a refusal")
}

#[test]
fn a_code_survives_chatter_wrapping_and_quoting() {
    let message = whole(&club());
    let code = message.pack().to_text();
    for (width, joiner) in [
        (1, " "),
        (7, "\u{200b}"),
        (72, "\r\n> > "),
        (64, "\u{ad}\n"),
    ] {
        let lines: Vec<_> = code
            .as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect();
        let chat = format!(
            "[19:02] Jo: AON 2 - tonight? 🙂 {} see you - Jo",
            lines.join(joiner)
        );
        let Ok(Reading::Codes(found, unread)) = read_text(&chat) else {
            panic!("{joiner:?}")
        };
        assert_eq!((found, unread), (vec![message.clone()], vec![]));
    }
}

#[test]
fn a_cut_code_does_not_hide_the_next() {
    let code = small().pack().to_text();
    let Ok(Reading::Codes(found, unread)) = read_text(&format!("{} oops {code}", &code[..40]))
    else {
        panic!()
    };
    assert_eq!((found, unread), (vec![small()], vec![Refusal::Truncated]));
}

#[test]
fn what_a_camera_app_copies_from_a_still_code_can_be_pasted() {
    let Ok(Reading::Codes(found, _)) = read_text(&(small().pack().to_still() + "\n")) else {
        panic!()
    };
    assert_eq!(found, [small()]);
}

#[test]
fn each_refusal_names_its_cause() {
    let code = small().pack().to_text();
    for cut in 5..code.len() {
        assert_eq!(refusal(&code[..cut]), Refusal::Truncated, "{cut}");
    }
    assert_eq!(
        refusal(&format!("{}{}", &code[..30], &code[38..])),
        Refusal::Damaged
    );
    assert_eq!(refusal(&code.replacen("AON2", "AON3", 1)), Refusal::Newer);
    assert_eq!(
        refusal(&Packed::new("{\"postcard\":{}}\n").to_text()),
        Refusal::Newer
    );
    assert_eq!(
        refusal("{\"aon\":99}\n"),
        Refusal::Parcel(ParcelError::Newer)
    );
    assert_eq!(refusal(" \n"), Refusal::Empty);
    assert_eq!(refusal("Name,Player\nBran,Jo"), Refusal::Foreign);
    assert_eq!(refusal("{\"name\":1}"), Refusal::Foreign);
    assert_eq!(
        refusal("{\"aon/phone/note/id\":\"1"),
        Refusal::StoredDataCut
    );
    assert_eq!(refusal(&"AON1-".repeat(20_000)), Refusal::TooManyCodes);
    assert_eq!(
        refusal(&"x".repeat(IMPORT_BYTES_MAX + 1)),
        PastLimit::Bytes.into()
    );
}

#[test]
fn codes_in_one_text_share_the_limit_on_inflating() {
    let bomb = Packed::new(&" ".repeat(IMPORT_BYTES_MAX / 16)).to_text();
    assert_eq!(refusal(&bomb), Refusal::Overgrown);
    assert_eq!(refusal(&bomb.repeat(1000)), PastLimit::Bytes.into());
}

#[test]
fn an_import_past_a_stated_limit_is_refused() {
    let add = |number, name: &str, notes: &str| {
        let (who, name, notes) = (CharacterId(number), name.into(), notes.into());
        ClubFact::Add(
            NewCharacter {
                who,
                name,
                notes,
                ..NewCharacter::default()
            }
            .into(),
        )
    };
    let skill = |number: u64| {
        let skill = Skill {
            id: number.to_string().as_str().into(),
            ..Skill::default()
        };
        ClubFact::Define(Definition::Skill(skill.into()))
    };
    let sent = |facts: Vec<ClubFact>| {
        let mut phone = Phone::new(1);
        phone
            .book
            .record(facts.into_iter().map(Into::into).collect());
        read_text(&whole(&phone).pack().to_text()).err()
    };
    let refused = |limit: PastLimit| Some(limit.into());
    assert_eq!(
        sent((0..2000).map(|number| add(number, "Bran", "")).collect()),
        None
    );
    assert_eq!(
        sent((0..2001).map(|number| add(number, "Bran", "")).collect()),
        refused(PastLimit::Characters)
    );
    assert_eq!(
        sent((0..2001).map(|number| skill(number % 2000)).collect()),
        None
    );
    assert_eq!(
        sent((0..2001).map(skill).collect()),
        refused(PastLimit::Skills)
    );
    assert_eq!(
        sent(vec![add(1, &"é".repeat(81), "")]),
        refused(PastLimit::Name)
    );
    assert_eq!(
        sent(vec![add(1, "Bran", &"é".repeat(10_001))]),
        refused(PastLimit::Note)
    );
}

#[test]
fn backups_and_stored_data_are_told_from_codes() {
    let phone = club();
    let backup = format!("\u{feff}{}", phone.book.backup().replace('\n', "\r\n"));
    assert!(
        matches!(read_text(&backup), Ok(Reading::Backup(header)) if header.name == "Thornwood")
    );
    let Ok(Reading::Stored(storage)) = read_text(&phone.book.folder().raw()) else {
        panic!()
    };
    assert_eq!(storage.journals("campaign"), [phone.book.id()]);
    assert_eq!(by_text(&whole(&phone)), whole(&phone));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_text_comes_back_by_either_road(text in ".{0,300}") {
        let packed = Packed::new(&text);
        prop_assert_eq!(find_codes(&packed.to_text()).collect::<Vec<_>>(), [Ok(packed.clone())]);
        let still = Packed::from_still(&packed.to_still()).unwrap();
        prop_assert_eq!(still.unpack(&mut { IMPORT_BYTES_MAX }), Ok(text));
    }

    #[test]
    fn scraps_of_codes_are_refused(
        text in "(AON|AON1|[-:*]|-END|[0-9A-Z +/]{1,9}|\\PC|\\{\"aon){0,24}",
    ) {
        prop_assert!(read_text(&text).is_err());
        let scanned = Scanner::default().read(&text, None);
        if let Scanned::Whole { message, .. } = scanned {
            let unpacked = Message::unpack(&message, &mut { IMPORT_BYTES_MAX });
            prop_assert!(unpacked.is_err());
        }
    }

    #[test]
    fn a_changed_letter_never_gives_another_message(at: prop::sample::Index, letter in "\\PC") {
        let mut code = small().pack().to_text();
        let at = at.index(code.len());
        code.replace_range(at..=at, &letter);
        if let Ok(Reading::Codes(found, _)) = read_text(&code) {
            prop_assert_eq!(found, [small()]);
        }
    }
}
