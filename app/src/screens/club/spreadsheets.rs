//! Bringing a roster or a catalogue in from a spreadsheet, with a preview, and sending sheets out.

use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, ClubFact, Fact, SkillFact};
use rules_core::aon::skills::Definition;
use rules_core::aon::words;
use rules_core::sheets::{self, Change, Notice, Problem, RosterRow};
use yew::prelude::*;

use super::ScreenProps;
use crate::platform::{clock, files};
use crate::route::Route;
use crate::screens::InCampaign;
use crate::store::Aon;
use crate::widgets::{
    alert, button, choices, counted, dock, edit, file_button, heading, row_button, row_words, rows,
    section, tag, text, text_area, toggle,
};

const FILES: &str = ".csv,.tsv,.txt,text/csv,text/tab-separated-values,text/plain";
const SHOWN_MAX: usize = 200;

#[derive(Clone, Default)]
struct Importing {
    is_catalogue: bool,
    pasted: String,
    /// What is being previewed, or why the file could not be read.
    text: Option<Result<Rc<str>, String>>,
    /// Whether the sheet also overrules the campaign, as the preview offers.
    replacing: bool,
}

struct Preview {
    /// What would happen to each, its name, and how it was read.
    lines: Vec<(&'static str, String, String)>,
    unchanged: usize,
    notices: Vec<Notice>,
    facts: Vec<Fact>,
    /// What more the sheet could overrule.
    offer: Option<String>,
}

pub fn view((store, route): InCampaign) -> Html {
    html! { <Spreadsheets {store} {route} /> }
}

#[component]
fn Spreadsheets(ScreenProps { store, .. }: &ScreenProps) -> Html {
    let state = use_state(Importing::default);
    let key = (
        state.text.clone(),
        state.is_catalogue,
        state.replacing,
        store.revision(),
    );
    let preview = use_memo(key, |_| read(&state, store));
    let parts = match &*preview {
        Some(Ok(preview)) => previewed(store, &state, preview),
        refused => {
            let problems = refused.as_ref().and_then(|it| it.as_ref().err());
            let columns = vec![import(store, &state, problems), export(store)];
            vec![
                heading("Spreadsheets", Some(Route::More)),
                tag("div", "columns", columns),
            ]
        }
    };
    tag("div", "stack", parts)
}

fn import(store: &Aon, state: &UseStateHandle<Importing>, problems: Option<&Vec<String>>) -> Html {
    let is_catalogue = state.is_catalogue;
    let about = match is_catalogue {
        true => {
            "One row for each skill, background, tree, stricture or monster. A row with a known \
            name changes that item."
        }
        false => {
            "One row a character, under the headings Name, Player, Skills, Backgrounds, Body, \
            Armour and Notes, in any order. Only Name is required."
        }
    };
    let kind = edit(state, |it, place: usize| {
        (it.is_catalogue, it.text) = (place == 1, None)
    });
    let opened = edit(state, |it, text| it.text = Some(text));
    let open = move |file| {
        let opened = opened.clone();
        yew::platform::spawn_local(async move {
            let text = |bytes: Vec<u8>| {
                sheets::text_of(&bytes)
                    .map(Rc::from)
                    .map_err(|it| it.to_string())
            };
            opened.emit(files::read_bytes(&file).await.and_then(text));
        });
    };
    let template = store.on(move |store| match is_catalogue {
        true => files::download("catalogue-template.csv", sheets::CATALOGUE_TEMPLATE),
        false => files::download(
            "roster-template.csv",
            &sheets::roster_template(&store.catalogue),
        ),
    });
    let check = edit(state, |it, _| it.text = Some(Ok(it.pasted.as_str().into())));
    section(
        "Import",
        vec![
            choices(
                "What the sheet holds",
                &["Roster", "Catalogue"],
                Some(is_catalogue.into()),
                kind,
            ),
            text("p", "muted", about),
            tag(
                "div",
                "actions",
                vec![
                    file_button("Open a CSV file", FILES, open.into()),
                    button("Get a template", "", template),
                ],
            ),
            problems
                .map(|problems| refusal(problems))
                .unwrap_or_default(),
            text_area(
                "Or paste cells, with their headings",
                &state.pasted,
                None,
                edit(state, |it, to| it.pasted = to),
            ),
            button("Preview", "primary", check),
        ],
    )
}

fn refusal(problems: &[String]) -> Html {
    let problems = problems.iter().map(|problem| text("li", "", problem));
    alert(
        "Nothing was imported.",
        vec![tag("ul", "problems", problems.collect())],
    )
}

fn read(state: &Importing, campaign: &Campaign) -> Option<Result<Preview, Vec<String>>> {
    let read = match state.text.as_ref()? {
        Err(cause) => return Some(Err(vec![cause.clone()])),
        Ok(text) if state.is_catalogue => read_catalogue(text, state.replacing, campaign),
        Ok(text) => read_roster(text, state.replacing, campaign),
    };
    Some(read.map_err(|problems| problems.iter().map(Problem::to_string).collect()))
}

fn verb(change: Change) -> Option<&'static str> {
    match change {
        Change::New => Some("New"),
        Change::Changed => Some("Changed"),
        Change::Same => None,
    }
}

fn read_roster(text: &str, replacing: bool, campaign: &Campaign) -> Result<Preview, Vec<Problem>> {
    let import = sheets::read_roster(text, campaign)?;
    let line = |row: &RosterRow| {
        Some((
            verb(row.change())?,
            row.read.name.clone(),
            as_read(row, campaign),
        ))
    };
    let mut lines: Vec<_> = import.rows.iter().filter_map(line).collect();
    let is_same = |row: &&RosterRow| row.change() == Change::Same && row.correction.is_none();
    let unchanged = import.rows.iter().filter(is_same).count();
    let (mut facts, corrections) = (import.facts(), import.corrections());
    let offer = (!corrections.is_empty()).then(|| {
        let those = counted(corrections.len(), "character", "characters");
        format!("Set the skills of {those} already in play to the sheet's, unchecked")
    });
    if replacing {
        for fact in corrections {
            if let Fact::Skills(correct @ SkillFact::Correct { who, .. }) = &fact {
                lines.push((
                    "Skills",
                    campaign.name_of(*who).into(),
                    words::skill_fact(campaign, correct),
                ));
            }
            facts.push(fact);
        }
    }
    Ok(Preview {
        lines,
        unchanged,
        facts,
        offer,
        notices: import.notices,
    })
}

fn as_read(row: &RosterRow, campaign: &Campaign) -> String {
    let (it, physique) = (&row.read, &row.read.physique);
    let edit = row.edit.as_ref();
    let held = [&it.established.skills[..], &it.backgrounds].concat();
    let armour = format!(
        "Armour: {}",
        sheets::armour_text(physique.worn, physique.armour)
    );
    let parts = [
        (
            edit.map_or(!it.player.is_empty(), |it| it.player.is_some()),
            format!("Player: {}", it.player),
        ),
        (
            edit.is_none() && !held.is_empty(),
            words::names(&campaign.catalogue, &held, "and"),
        ),
        (
            edit.is_none_or(|it| it.body.is_some()),
            format!("Body {} before skills", physique.body),
        ),
        (
            edit.is_none_or(|it| it.worn.is_some() || it.armour.is_some()),
            armour,
        ),
        (
            edit.map_or(!it.notes.is_empty(), |it| it.notes.is_some()),
            format!("Notes: {}", it.notes),
        ),
    ];
    let said = parts
        .into_iter()
        .filter_map(|(is_said, words)| is_said.then_some(words));
    said.collect::<Vec<_>>().join(" · ")
}

fn read_catalogue(
    text: &str,
    replacing: bool,
    campaign: &Campaign,
) -> Result<Preview, Vec<Problem>> {
    let import = sheets::read_catalogue(text, &campaign.catalogue)?;
    let after = campaign.catalogue.with(&import.changes());
    let mut changes: Vec<_> = import
        .items
        .iter()
        .filter_map(|(change, item)| Some((verb(*change)?, item.clone())))
        .collect();
    let unchanged = import.items.len() - changes.len();
    if replacing {
        changes.extend(
            import
                .retiring_the_rest(&after)
                .into_iter()
                .map(|item| ("Retired", item)),
        );
    }
    let lines = changes.iter().take(SHOWN_MAX).map(|(verb, item)| {
        let mut said = vec![words::sentence(item.kind_word().into())];
        match item {
            _ if item.is_retired() => {}
            Definition::Skill(skill) => {
                let rules = words::skill_mechanics(&after, skill).into_iter();
                said.extend(rules.map(|(label, words)| format!("{label}: {words}")));
            }
            _ => said.push(item.text().into()),
        }
        (*verb, item.name().to_owned(), said.join(" "))
    });
    let lines = lines.collect();
    let facts = changes
        .into_iter()
        .map(|(_, item)| ClubFact::Define(item).into())
        .collect();
    let offer = Some("Retire everything that the sheet leaves out".into());
    Ok(Preview {
        lines,
        unchanged,
        facts,
        offer,
        notices: import.notices,
    })
}

fn previewed(store: &Aon, state: &UseStateHandle<Importing>, preview: &Preview) -> Vec<Html> {
    let changes = counted(preview.facts.len(), "change", "changes");
    let summary = format!(
        "{changes}, and {} already the same. Nothing is saved yet.",
        preview.unchanged
    );
    let mut parts = vec![
        heading("Preview", None),
        html! { <p role="status">{ summary }</p> },
    ];
    parts.extend(
        preview
            .notices
            .iter()
            .map(|notice| text("p", "notice", &notice.to_string())),
    );
    if let Some(offer) = &preview.offer {
        let replace = edit(state, |it, to| it.replacing = to);
        parts.push(toggle(offer, state.replacing, replace));
    }
    let lines = preview
        .lines
        .iter()
        .take(SHOWN_MAX)
        .map(|(verb, name, detail)| {
            tag(
                "li",
                "row",
                vec![row_words(name, detail), text("span", "badge", verb)],
            )
        });
    parts.push(tag("ul", "rows imported", lines.collect()));
    if let Some(more @ 1..) = preview.facts.len().checked_sub(SHOWN_MAX) {
        parts.push(text("p", "muted", &format!("And {more} more.")));
    }
    let mut actions = vec![button(
        "Cancel",
        "",
        edit(state, |it, _| (it.text, it.replacing) = (None, false)),
    )];
    if !preview.facts.is_empty() {
        let (facts, state, label) = (
            preview.facts.clone(),
            state.clone(),
            format!("Import {changes}"),
        );
        let apply = store.on(move |store| {
            store.tell(facts.clone(), format!("Imported {changes}."));
            state.set(Importing {
                is_catalogue: state.is_catalogue,
                ..Importing::default()
            });
        });
        actions.push(button(&label, "primary", apply));
    }
    parts.push(dock(actions));
    parts
}

fn export(store: &Aon) -> Html {
    let offer = |title: String, detail, write: Rc<dyn Fn(&Aon) -> String>| {
        let name = format!("{} {title} {}", store.name, clock::iso_date(store.now()));
        let save =
            move |store: &Aon| files::download(&files::file_name(&name, "csv"), &write(store));
        row_button(&title, detail, store.on(save))
    };
    let mut offers = vec![
        offer(
            "Roster".into(),
            "Everyone in play, with referees' notes",
            Rc::new(|it| sheets::write_roster(it)),
        ),
        offer(
            "Catalogue".into(),
            "Trees, skills, strictures and monsters",
            Rc::new(|it| sheets::write_catalogue(&it.catalogue)),
        ),
    ];
    for summary in [store.week, store.week - 1]
        .into_iter()
        .filter_map(|week| store.week_summary(week))
    {
        let title = format!(
            "Week {}{}",
            summary.week,
            if summary.closed { "" } else { " so far" }
        );
        offers.push(offer(
            title,
            "Attendance, swaps and breaches",
            Rc::new(move |_| sheets::write_week(&summary)),
        ));
    }
    let about = "Each is a CSV file. None is a backup: make those under More.";
    section("Export", vec![rows(offers), text("small", "", about)])
}
