//! What striking out an older entry does to other people, and says first.

use rules_core::aon::chronicle::LogOf;
use rules_core::aon::stored::Triage;
use rules_core::journal::{EntryId, LineKind};
use rules_core::time::Span;

use crate::referee::Referee;

/// The latest whose line in the log starts so.
fn entry(referee: &Referee, start: &str) -> EntryId {
    let book = &referee.book;
    let page = (book.replay()).log_page(&LogOf(None), 20, book.writer().phone(), book.now());
    let line = page.lines.iter().find(|it| it.title.starts_with(start));
    match line.expect(start).kind {
        LineKind::Standing(id) | LineKind::Struck(id) => id,
        kind => panic!("{start} is {kind:?}"),
    }
}

fn said_first(referee: &Referee, id: EntryId) -> Vec<String> {
    (referee.book.replay()).side_effects(&LogOf(None), id, referee.book.now())
}

#[test]
fn the_fight_stays_when_the_blow_that_began_it_is_struck_out() {
    let mut referee = Referee::new();
    let bran = referee.sees("Bran");
    referee.enter("Bran", &["through", "torso"]);
    referee.enter("Wren", &["wounded"]);
    referee.wait(Span::minutes(11));
    let blow = entry(&referee, "THROUGH on Bran");
    assert_eq!(said_first(&referee, blow), [""; 0]);
    referee.book.strike(vec![blow]);
    assert_eq!(referee.sees("Bran").body, bran.body);
    assert_eq!(referee.sees("Wren").triage(), Triage::Wounded);
    let fight = referee.state().fight_clock().unwrap();
    assert_eq!(fight.length, Span::minutes(11));
}

#[test]
fn it_first_says_what_then_happens_to_a_bystander_and_so_does_putting_back() {
    let mut referee = Referee::new();
    referee.fight("Start fight");
    referee.enter("Wren", &["wounded"]);
    referee.wait(Span::minutes(11));
    let (start, before) = (entry(&referee, "Fight started"), referee.state());
    assert_eq!(
        said_first(&referee, start)[0],
        "Wren would go from wounded to dying."
    );
    assert_eq!(referee.state(), before);
    referee.book.strike(vec![start]);
    assert_eq!(referee.sees("Wren").triage(), Triage::Dying);
    assert_eq!(
        said_first(&referee, start)[0],
        "Wren would go from dying to wounded."
    );
}

pub fn with_isolde_treating_wren() -> Referee {
    let mut referee = Referee::new();
    let treated = [
        "incapacitated",
        "more",
        "Isolde",
        "Back to the pad",
        "treat",
    ];
    referee.enter("Wren", &treated);
    referee
}

#[test]
fn a_medics_entry_names_the_patient_whom_it_would_change() {
    let mut referee = with_isolde_treating_wren();
    referee.enter("Isolde", &["dying"]);
    referee.wait(Span::minutes(1));
    let said = said_first(&referee, entry(&referee, "Isolde set to dying"));
    assert_eq!(said, ["Wren would go from incapacitated to wounded."]);
}
