use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::HouseRuleText;
use rules_core::aon::stored::BaseCall;
use rules_core::aon::{HouseRuleValues, combat, skills};
use rules_core::rulebook::{Block, Index, PAGES, Page, Query, without_ruling_marks};

fn aon() -> Page {
    Page::read(include_str!("../../data/rules/aon.md"))
}

#[test]
fn on_each_page_links_lead_to_sections_and_tables_are_square() {
    for name in PAGES {
        let path = format!("{}/data/rules/{name}.md", env!("CARGO_MANIFEST_DIR"));
        let markdown = std::fs::read_to_string(path).unwrap();
        let page = Page::read(&markdown);
        assert!(
            !page.sections.is_empty() && !page.opening.blocks.is_empty(),
            "{name}"
        );
        let sections = page.sections.iter().chain([&page.opening]);
        let texts = sections
            .flat_map(|it| &it.blocks)
            .flat_map(|block| match block {
                Block::Subhead(text) | Block::Paragraph(text) => vec![text],
                Block::List { items, .. } => items.iter().collect(),
                Block::Table(rows) => rows.iter().flatten().collect(),
                Block::Terms(_) => Vec::new(),
            });
        let runs = texts.flat_map(|text| &text.runs);
        let links: Vec<_> = runs.filter_map(|run| run.style.link.clone()).collect();
        assert_eq!(links.len(), markdown.matches("](").count(), "{name}");
        for link in links {
            assert!(
                page.sections.iter().any(|it| it.id == link),
                "{name}: {link}"
            );
        }
        // The parser would pad or cut a row of the wrong length, so this looks at the source.
        for table in markdown.split("\n\n") {
            let rows = table.lines().filter(|line| line.starts_with('|'));
            let bars: Vec<_> = rows.map(|row| row.matches('|').count()).collect();
            assert!(bars.iter().all(|&it| it == bars[0]), "{table}");
        }
    }
}

#[test]
fn every_house_rule_has_words_for_each_value_and_a_section() {
    let texts: Vec<HouseRuleText> =
        serde_json::from_str(include_str!("../../data/house-rules.json")).unwrap();
    let rules = [combat::HOUSE_RULES, skills::HOUSE_RULES].concat();
    assert_eq!(texts.len(), rules.len());
    for rule in rules {
        let text = texts
            .iter()
            .find(|text| text.name == rule.name)
            .expect(rule.name);
        let described: Vec<&str> = text.values.iter().map(|(value, _)| &**value).collect();
        match rule.values {
            HouseRuleValues::OneOf(values) => assert_eq!(described, values),
            _ => assert!(described.is_empty() && !text.about.is_empty()),
        }
        assert!(aon().sections.iter().any(|it| it.id == text.section));
        assert_eq!(
            Campaign::default().house_rule(rule.name).unwrap().1,
            rule.default
        );
    }
}

#[test]
fn every_section_that_a_ruling_links_to_exists() {
    for id in combat::Section::WORDS {
        assert!(aon().sections.iter().any(|it| it.id == *id), "{id}");
    }
}

fn found(typed: &str) -> Vec<String> {
    let index = Index::of(&aon());
    let found = index.search(&Query::new(typed));
    found.iter().map(|it| it.id.to_owned()).collect()
}

#[test]
fn a_search_finds_what_the_books_own_word_finds() {
    for (typed, own) in [
        ("cleave?", "cleave"),
        ("“Cleave”", "cleave"),
        ("what does cleave do?", "cleave"),
        ("cléave", "cleave"),
        ("bandages", "bandage"),
        ("bandaging", "bandage"),
        ("armor", "armour"),
        ("armored", "armour"),
        ("flavors", "flavour"),
        ("dies", "dead"),
        ("died", "dying"),
        ("abilities", "ability"),
        ("dropped", "drop"),
        ("medic's", "medic"),
    ] {
        assert!(!found(own).is_empty(), "{own}");
        assert_eq!(found(typed), found(own), "{typed}");
    }
}

#[test]
fn a_search_leads_with_the_rule_that_defines_it() {
    for (typed, first) in [
        ("cleave?", "combat-calls"),
        ("clea", "combat-calls"),
        ("bandages", "healing-calls"),
        ("armor", "hits-and-armour"),
    ] {
        assert_eq!(found(typed)[0], first, "{typed}");
    }
    assert!(
        found("dies")[..2].contains(&"clocks".to_owned()),
        "{:?}",
        found("dies")
    );
    assert!(!found("CLEAVE limb").contains(&"triage".to_owned()));
    assert!(
        !found("arm").contains(&"costs".to_owned()),
        "harm is no arm"
    );
}

#[test]
fn a_section_with_every_word_comes_before_those_with_some_and_one_with_none_is_left_out() {
    let page = Page::read("## A\nRope.\n## B\nA lamp and a rope.\n## C\nLamp.\n## D\nBread.");
    let index = Index::of(&page);
    let ids = |typed| Vec::from_iter(index.search(&Query::new(typed)).iter().map(|it| it.id));
    assert_eq!(ids("rope lamp"), ["b", "a", "c"]);
    assert_eq!(ids("where is the bread kept"), ["d"]);
    assert_eq!(ids("xylophone"), [""; 0]);
}

#[test]
fn a_search_takes_a_question_in_everyday_words() {
    for (typed, right) in [
        ("can I fight with a hurt arm", "incapacitated"),
        ("how long until I die", "clocks"),
    ] {
        let found = found(typed);
        assert!(found.iter().take(3).any(|it| it == right), "{found:?}");
    }
    assert_eq!(
        Query::new("oath").marks("A stricture"),
        [("A ", false), ("stricture", true)]
    );
}

#[test]
fn each_games_sections_are_among_the_first_found_by_their_titles() {
    for name in PAGES {
        let path = format!("{}/data/rules/{name}.md", env!("CARGO_MANIFEST_DIR"));
        let page = Page::read(&std::fs::read_to_string(path).unwrap());
        let index = Index::of(&page);
        for section in &page.sections {
            let found = index.search(&Query::new(&section.title));
            let first: Vec<_> = found.iter().take(3).map(|it| it.id).collect();
            assert!(first.contains(&&*section.id), "{}: {first:?}", section.id);
        }
    }
}

#[test]
fn players_read_every_rule_with_no_sign_of_whose_it_is() {
    let markdown = without_ruling_marks(include_str!("../../data/rules/aon.md"));
    for sign in ["◆", "diamond", "project ruling", "project's ruling"] {
        assert!(!markdown.contains(sign), "{sign}");
    }
    let shape = |page: Page| {
        let sections = page.sections.into_iter();
        Vec::from_iter(sections.map(|it| (it.passages().len(), it.id)))
    };
    assert_eq!(shape(Page::read(&markdown)), shape(aon()));
    assert!(markdown.contains("past armour (even at 0 body hits)"));
}

#[test]
fn every_result_has_a_match_to_mark_and_marking_keeps_the_text() {
    for typed in ["cleave?", "bandages", "armor", "dies", "last swing", "5:00"] {
        let query = Query::new(typed);
        for found in Index::of(&aon()).search(&query) {
            let shown = format!("{} {}", found.title, found.excerpt);
            let marks = query.marks(&shown);
            assert!(marks.iter().any(|(_, is_match)| *is_match), "{shown}");
            assert_eq!(String::from_iter(marks.iter().map(|it| it.0)), shown);
        }
    }
    assert_eq!(
        Query::new("armor").marks("Full armour, ◆ worn"),
        [("Full ", false), ("armour", true), (", ◆ worn", false)]
    );
}

#[test]
fn the_call_reference_has_every_call_and_says_how_treatment_ends() {
    let sections = aon().call_reference();
    assert_eq!(sections.len(), 9);
    let text = String::from_iter(sections.iter().flat_map(|it| it.passages()));
    assert!(text.contains("It ends when the medic lets go"));
    for call in BaseCall::WORDS {
        assert!(text.contains(call), "{call}");
    }
}
