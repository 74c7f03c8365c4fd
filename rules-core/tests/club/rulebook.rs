use rules_core::rulebook::{Block, Page, runs};

fn aon() -> Page {
    Page::read(include_str!("../../data/rules/aon.md"))
}

#[test]
fn every_link_leads_to_a_section_and_every_table_is_square() {
    let page = aon();
    let markdown = include_str!("../../data/rules/aon.md");
    let links: Vec<_> = markdown
        .lines()
        .flat_map(runs)
        .filter_map(|run| run.link)
        .collect();
    assert!(!links.is_empty());
    for link in links {
        assert!(page.sections.iter().any(|it| it.id == link), "{link}");
    }
    for block in page.sections.iter().flat_map(|section| &section.blocks) {
        if let Block::Table(rows) = block {
            assert!(
                rows.iter().all(|row| row.len() == rows[0].len()),
                "{rows:?}"
            );
        }
    }
}
