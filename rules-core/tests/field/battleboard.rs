use rules_core::aon::combat::Timer;
use rules_core::aon::field::{Battleboard, Figures, ReportRow, ReportTap};
use rules_core::aon::stored::{Location, Report, Triage};
use rules_core::time::Span;

use crate::referee::{Referee, labelled};

fn after_a_fight() -> Referee {
    let mut referee = Referee::new();
    referee.fight("Start fight");
    referee.fight("End fight");
    referee
}

fn row(referee: &Referee, board: &Battleboard, name: &str) -> ReportRow {
    let (who, rows) = (referee.who(name), board.rows(&referee.state()));
    rows.into_iter().find(|it| it.who == who).unwrap()
}

fn say(referee: &Referee, board: &mut Battleboard, name: &str, what: &str, label: &str) {
    let row = row(referee, board, name);
    let mut menus = row.numbers.into_iter().chain(row.injured_at);
    let menu = menus.find(|it| it.label == what).unwrap();
    board.tap(row.who, labelled(menu.offers, label), &referee.state());
}

#[test]
fn the_rows_show_what_saving_then_does_in_one_entry() {
    let (mut referee, mut board) = (after_a_fight(), Battleboard::default());
    assert_eq!(board.save(&referee.state()), None);
    say(&referee, &mut board, "Maud", "Body", "1");
    say(&referee, &mut board, "Maud", "Well Sprites", "2");
    board.tap(
        referee.who("Wren"),
        ReportTap::Triage(Triage::Wounded),
        &referee.state(),
    );
    say(&referee, &mut board, "Wren", "Injured at", "left leg");
    assert!(
        row(&referee, &board, "Maud")
            .besides
            .contains("Well Sprites 2/3")
    );

    let rows = board.rows(&referee.state());
    let said = referee
        .book
        .tap(&board.save(&referee.state()).unwrap().tap)
        .unwrap();
    assert_eq!(
        (said.words.as_str(), said.entries.len()),
        ("Saved 2 reports.", 1)
    );
    for row in rows {
        assert_eq!(referee.state().field.fighter(row.who), Some(&row.them));
    }
    assert_eq!(referee.sees("Maud").triage(), Triage::Shaken);
}

#[test]
fn every_number_that_is_offered_becomes_the_one_chosen() {
    let referee = after_a_fight();
    let state = referee.state();
    for (place, row) in Battleboard::default().rows(&state).into_iter().enumerate() {
        for (index, menu) in row.numbers.into_iter().enumerate() {
            for offer in menu.offers {
                let mut board = Battleboard::default();
                board.tap(row.who, offer.tap.clone(), &state);
                assert_eq!(
                    board.rows(&state)[place].numbers[index].chosen,
                    Some(offer.tap)
                );
            }
        }
    }
}

#[test]
fn only_a_clock_that_has_been_recorded_runs() {
    let (mut referee, mut board) = (after_a_fight(), Battleboard::default());
    referee.enter("Bran", &["wounded"]);
    board.tap(
        referee.who("Wren"),
        ReportTap::Triage(Triage::Wounded),
        &referee.state(),
    );
    let clocks = ["Bran", "Wren"].map(|name| row(&referee, &board, name).injury_clock.unwrap());
    assert_eq!(
        clocks,
        [
            Figures::Running(Timer::Injury),
            Figures::Still(Span::minutes(5))
        ]
    );
}

#[test]
fn a_released_draft_still_reads_and_is_not_kept_for_the_next_fight() {
    let mut referee = after_a_fight();
    let after = referee.book.now().0;
    let draft = format!(r#"{{"after":{after},"reports":[{{"who":"wren","triage":"dying"}}]}}"#);
    let board: Battleboard = serde_json::from_str(&draft).unwrap();
    assert_eq!(serde_json::to_string(&board).unwrap(), draft);
    assert_eq!(row(&referee, &board, "Wren").them.triage(), Triage::Dying);
    referee.wait(Span::minutes(1));
    referee.fight("Start fight");
    referee.fight("End fight");
    assert_eq!(board.save(&referee.state()), None);
}

#[test]
fn a_scan_fills_in_the_row_of_someone_in_the_party() {
    let (referee, mut board) = (after_a_fight(), Battleboard::default());
    let state = referee.state();
    let report = |name| Report {
        triage: Some(Triage::Wounded),
        at: Some(Location::LeftArm),
        ..Report::blank(referee.who(name))
    };
    assert_eq!(
        board.scan(None, &state),
        "That code is not a player's report."
    );
    assert!(
        board
            .scan(Some(report("Edda")), &state)
            .contains("not in the party")
    );
    assert_eq!(board, Battleboard::default());
    assert!(
        board
            .scan(Some(report("Maud")), &state)
            .starts_with("Maud's row is filled in.")
    );
    assert_eq!(row(&referee, &board, "Maud").them.triage(), Triage::Wounded);
}
