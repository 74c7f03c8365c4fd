//! What arrives from another phone: codes, the messages inside them, and frames.

use rules_core::aon::AdventureId;
use rules_core::aon::adventures::packing_list;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::Chronicle;
use rules_core::aon::desk::inbox;
use rules_core::aon::field::FieldFact;
use rules_core::aon::membership::{Asking, Games, Handout, MembershipFact};
use rules_core::exchange;
use rules_core::exchange::{Exchange, Merge, Message, Packed, Scanned, Scanner};
use rules_core::limits::IMPORT_BYTES_MAX;

use super::saved::look_over;
use super::{NOW, Target, empty_book, owned, project_file};

const INVITATION: &str = project_file!("tests/fixtures/exchange/invitation-2.txt");
const CODES: [&str; 20] = [
    project_file!("tests/fixtures/exchange/crew-pack-3.txt"),
    project_file!("tests/fixtures/exchange/invitation-3.txt"),
    project_file!("tests/fixtures/exchange/joining-3.txt"),
    project_file!("tests/fixtures/exchange/post-3.txt"),
    project_file!("tests/fixtures/exchange/turn-3.txt"),
    INVITATION,
    project_file!("tests/fixtures/exchange/joining-2.txt"),
    project_file!("tests/fixtures/exchange/post-2.txt"),
    project_file!("tests/fixtures/exchange/sealed-requests-2.txt"),
    project_file!("tests/fixtures/exchange/adventure-2.txt"),
    project_file!("tests/fixtures/exchange/report-2.txt"),
    project_file!("tests/fixtures/exchange/card-with-kit-2.txt"),
    project_file!("tests/fixtures/exchange/card-2.txt"),
    project_file!("tests/fixtures/exchange/requests-2.txt"),
    project_file!("tests/fixtures/exchange/turn-2.txt"),
    project_file!("tests/fixtures/exchange/card-1.txt"),
    project_file!("tests/fixtures/exchange/club-file-1.txt"),
    project_file!("tests/fixtures/exchange/entries-1.txt"),
    project_file!("tests/fixtures/exchange/requests-1.txt"),
    project_file!("tests/fixtures/exchange/turn-1.txt"),
];

pub fn codes() -> Target {
    let samples = || {
        owned(
            &[
                &CODES[..],
                &[project_file!("tests/fixtures/exchange/still-1.txt")],
            ]
            .concat(),
        )
    };
    Target {
        samples,
        read: |text| exchange::read_text(text).is_ok(),
    }
}

/// The text inside a code, which damage to the code itself never reaches past its checksum.
pub fn message() -> Target {
    let samples = || {
        let codes = CODES.into_iter().flat_map(exchange::find_codes);
        codes
            .map(|code| code.unwrap().unpack(&mut { IMPORT_BYTES_MAX }).unwrap())
            .collect()
    };
    let read = |text: &str| {
        let Ok(message) = Message::unpack(&Packed::new(text), &mut { IMPORT_BYTES_MAX }) else {
            return false;
        };
        let mut book = empty_book::<Campaign>();
        match message {
            Message::Turn(turn, parcel) => {
                let mut exchange = Exchange::default();
                exchange.hear(&book, turn, parcel, None);
                exchange.merge(&mut book).unwrap();
                exchange.turn(&book);
            }
            Message::Entries(_, parcel) => {
                Merge::of(&book, parcel.entries.clone())
                    .preview(&book)
                    .changes(NOW);
                Merge::of(&book, parcel.entries).apply(&mut book).unwrap();
                exchange::findings(&book);
                Chronicle::of(&book).pages(&book.state());
            }
            Message::Adventure(file) => {
                if let Ok((_, facts)) = file.adopt(&book.state(), AdventureId(1), false) {
                    book.record(facts);
                    assert_eq!(book.state().catalogue.faults(), []);
                    assert_eq!(book.state().adventures.all.len(), 1);
                    drop(file.adopt(&book.state(), AdventureId(2), false));
                }
            }
            Message::CrewPack(pack) => {
                let (catalogue, rules) = pack.ground();
                for briefing in &pack.encounters {
                    drop((briefing.staging(), briefing.roles(&catalogue, &rules)));
                }
                packing_list(&pack.encounters);
            }
            Message::Joining(joining) => drop(joining.take_into(&book)),
            Message::Report(report) => {
                drop(book.record(vec![FieldFact::Reports(vec![*report]).into()]))
            }
            Message::Handout(handout) => {
                handout.take_into(&mut book);
                book.record(vec![invitation().into()]);
                handout.take_into(&mut book);
            }
            Message::Post(post) => {
                book.record(vec![invitation().into()]);
                let games = Games(vec![(book.id(), book.state())]);
                for handout in games.sort_mail(Vec::new(), &[*post], false).handouts {
                    handout.take_into(&mut book);
                }
            }
            Message::SealedRequests(mut sealed) => {
                sealed.club = book.id();
                book.record(vec![invitation().into()]);
                exchange::receive(&mut book, vec![Asking::Sealed(sealed)]);
            }
            Message::Requests(requests) => {
                inbox::receive_requests(&book, &requests);
                for request in inbox::requests(&book) {
                    request.objections(&book.state());
                    book.record(request.accepted(&book.state(), ""));
                }
            }
        }
        look_over(&book.state());
        true
    };
    Target { samples, read }
}

/// It holds the key to the samples that are sealed.
fn invitation() -> MembershipFact {
    match exchange::read_text(INVITATION).unwrap().messages.pop() {
        Some(Message::Handout(Handout::Invitation(it))) => MembershipFact::Invitation(it),
        _ => panic!("the sample is no invitation"),
    }
}

/// One scanned text a line.
pub fn frames() -> Target {
    let samples = || owned(&[project_file!("tests/fixtures/exchange/frames-1.txt")]);
    let read = |text: &str| {
        let (mut scanner, mut is_whole) = (Scanner::default(), false);
        for line in text.lines() {
            match scanner.read(line, Some(NOW)) {
                Scanned::Whole { message, .. } => {
                    is_whole |= Message::unpack(&message, &mut { IMPORT_BYTES_MAX }).is_ok();
                }
                Scanned::Progress { caught, needed } => assert!(caught <= needed),
                Scanned::Again | Scanned::Refused(_) => {}
            }
        }
        is_whole
    };
    Target { samples, read }
}
