//! How often the search answers a question as a newcomer asks it.

use rules_core::rulebook::{Index, Page, Query};

/// How many of a file's questions have a right section in the first three, and how many it has.
/// It prints the others.
fn answered(file: &str) -> (usize, usize) {
    let read = |path: &str| {
        std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let page = Page::read(&read("data/rules/aon.md"));
    let index = Index::of(&page);
    let is_answered = |line: &&&str| {
        let (question, labels) = line.split_once(" | ").unwrap();
        let right: Vec<_> = labels.split(' ').collect();
        assert!(right.iter().all(|id| page.section(id).is_some()), "{line}");
        let found = index.search(&Query::new(question));
        let first: Vec<_> = found.iter().take(3).map(|it| it.id).collect();
        let is_answered = first.iter().any(|id| right.contains(id));
        if !is_answered {
            println!("{line}: found {first:?}");
        }
        is_answered
    };
    let text = read(&format!("tests/club/questions/{file}"));
    let lines: Vec<_> = text.lines().filter(|it| !it.starts_with('#')).collect();
    (lines.iter().filter(is_answered).count(), lines.len())
}

#[test]
fn nine_in_ten_of_the_questions_that_it_was_tuned_to_are_answered() {
    let (right, asked) = answered("tuned.txt");
    assert_eq!(asked, 60);
    assert!(right >= 54, "{right}");
}

/// If this changes, so must the figure in `docs/programmers/data.md`.
#[test]
fn the_figure_for_questions_that_it_was_not_tuned_to_is_as_documented() {
    assert_eq!(answered("untuned.txt"), (26, 30));
}
