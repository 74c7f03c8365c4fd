//! Adding a character, new or established, and correcting one.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{
    Character, ClubFact, Details, Established, Fact, NewCharacter, SkillFact,
};
use rules_core::aon::profile::{PLAYER_ARMOUR_MAX, PLAYER_BODY_MAX, Physique, Worn};
use rules_core::aon::skills::Correction;
use rules_core::limits::{PastLimit, checked_name, checked_note};
use rules_core::names::name_key;
use yew::prelude::*;

use super::skills_form::{SkillsForm, whole_number};
use super::{address, when};
use crate::platform::random;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::*;

pub fn view(store: &Aon, who: Option<CharacterId>) -> Html {
    html! { <PersonForm key={who.map_or(0, |who| who.0)} store={store.clone()} {who} /> }
}

#[derive(Properties, PartialEq)]
struct PersonFormProps {
    store: Aon,
    who: Option<CharacterId>,
}

#[derive(Clone)]
struct Form {
    /// As they were when the form opened, so that only what was changed here is saved.
    before: Character,
    name: String,
    player: String,
    notes: String,
    worn: Worn,
    body: String,
    armour: String,
    established: bool,
    skills: SkillsForm,
    /// Errors are shown from the first try at saving.
    tried: bool,
}

impl Form {
    fn of(them: Option<&Character>) -> Self {
        let before = them.cloned().unwrap_or_default();
        Self {
            name: before.name.clone(),
            player: before.player.clone(),
            notes: before.notes.clone(),
            worn: before.physique.worn,
            body: before.physique.body.to_string(),
            armour: before.physique.armour.to_string(),
            established: them.is_some(),
            skills: SkillsForm::of(&before.sheet),
            tried: false,
            before,
        }
    }

    /// For the name, player, body, armour and notes.
    fn errors(&self) -> [Option<String>; 5] {
        let past = |checked: Result<&str, PastLimit>| checked.err().map(|error| error.to_string());
        [
            past(checked_name(&self.name)),
            past(checked_name(&self.player)).filter(|_| !self.player.trim().is_empty()),
            self.body_hits().err(),
            self.armour_hits().err(),
            past(checked_note(&self.notes)),
        ]
    }

    fn body_hits(&self) -> Result<u32, String> {
        whole_number(&self.body, PLAYER_BODY_MAX.max(self.before.physique.body))
    }

    fn armour_hits(&self) -> Result<u32, String> {
        whole_number(
            &self.armour,
            PLAYER_ARMOUR_MAX.max(self.before.physique.armour),
        )
    }

    /// `None` while anything is wrong.
    fn character(&self, store: &Aon, who: CharacterId) -> Option<(NewCharacter, Correction)> {
        let correction = self.skills.correction(&self.before.sheet)?;
        let is_background = |id: &_| store.catalogue.skill(id).is_some_and(|it| it.background);
        let (backgrounds, skills) = correction.hold.iter().cloned().partition(is_background);
        let earned = correction.earned.clone();
        let character = NewCharacter {
            who,
            week: store.week,
            name: self.name.trim().into(),
            player: self.player.trim().into(),
            notes: self.notes.trim().into(),
            physique: Physique {
                body: self.body_hits().ok()?,
                worn: self.worn,
                armour: self.armour_hits().ok()?,
                ..Physique::default()
            },
            backgrounds,
            established: match self.established {
                true => Established { skills, earned },
                false => Established::default(),
            },
        };
        self.errors()
            .iter()
            .all(Option::is_none)
            .then_some((character, correction))
    }
}

#[component]
fn PersonForm(PersonFormProps { store, who }: &PersonFormProps) -> Html {
    let state = use_state(|| Form::of(who.and_then(|who| store.character(who))));
    let [name, player, body, armour, notes] = state.errors().map(|it| it.filter(|_| state.tried));
    let is_faulty = state.tried && state.character(store, CharacterId(0)).is_none();
    let namesake = (store.roster().iter())
        .any(|(other, them)| Some(*other) != *who && name_key(&them.name) == name_key(&state.name));
    let (saving, who) = (store.clone(), *who);
    let onsubmit = edit(&state, move |form, ()| {
        form.tried = save(&saving, who, form).is_none()
    });
    let catalogue = store.catalogue.clone();
    let on_kind = edit(&state, move |form, kind| {
        form.established = kind == 1;
        if !form.established {
            form.skills.start_afresh(&catalogue);
        }
    });
    let on_worn = edit(&state, |form, index: usize| form.worn = Worn::ALL[index]);
    let on_skills = edit(&state, |form, skills| form.skills = skills);
    let fields = vec![
        text_field(
            "Name",
            &state.name,
            name.as_deref(),
            edit(&state, |form, new| form.name = new),
        ),
        when(
            namesake,
            notice("Another character in play has this name.", Vec::new()),
        ),
        text_field(
            "Player",
            &state.player,
            player.as_deref(),
            edit(&state, |form, new| form.player = new),
        ),
        when(
            who.is_none(),
            choices(
                "Joining as",
                &["New", "Established"],
                Some(state.established.into()),
                on_kind,
            ),
        ),
        state.skills.view(store, state.established, on_skills),
        choices(
            "Armour worn",
            &["None", "Partial", "Full"],
            Some(state.worn as usize),
            on_worn,
        ),
        tag(
            "div",
            "fields",
            vec![
                number_field(
                    "Body hits before skills",
                    &state.body,
                    body.as_deref(),
                    false,
                    edit(&state, |form, new| form.body = new),
                ),
                number_field(
                    "Extra armour hits",
                    &state.armour,
                    armour.as_deref(),
                    false,
                    edit(&state, |form, new| form.armour = new),
                ),
            ],
        ),
        when(
            store.player.is_none(),
            text_area(
                "Notes, for referees only",
                &state.notes,
                notes.as_deref(),
                edit(&state, |form, new| form.notes = new),
            ),
        ),
        dock(vec![
            when(
                is_faulty,
                text("p", "error", "Not saved: see the marked field."),
            ),
            submit(if who.is_some() { "Save" } else { "Add" }),
        ]),
    ];
    let title = who.map_or("Add a character".into(), |who| {
        format!("Edit {}", store.name_of(who))
    });
    let back = who.map_or(Route::People, address::person);
    tag(
        "div",
        "stack narrow",
        vec![heading(&title, Some(back)), form(onsubmit, fields)],
    )
}

fn save(store: &Aon, editing: Option<CharacterId>, form: &Form) -> Option<()> {
    let who = editing.unwrap_or_else(|| CharacterId(random::id()));
    let (new, correction) = form.character(store, who)?;
    let name = new.name.clone();
    if editing.is_none() {
        store.tell(
            vec![ClubFact::Add(new.into()).into()],
            format!("{name} is added."),
        );
        Route::People.replace();
        return Some(());
    }
    let mut facts: Vec<Fact> = Vec::new();
    let details = Box::new(changed_details(&form.before, new));
    if *details != Details::default() {
        facts.push(ClubFact::Edit { who, details }.into());
    }
    if correction != Correction::default() {
        facts.push(
            SkillFact::Correct {
                who,
                correction: correction.into(),
            }
            .into(),
        );
    }
    if !facts.is_empty() {
        store.tell(facts, format!("{name} is saved."));
    }
    address::person(who).replace();
    Some(())
}

fn changed_details(before: &Character, now: NewCharacter) -> Details {
    fn changed<T: PartialEq>(before: &T, now: T) -> Option<T> {
        (now != *before).then_some(now)
    }
    Details {
        name: changed(&before.name, now.name),
        player: changed(&before.player, now.player),
        notes: changed(&before.notes, now.notes),
        body: changed(&before.physique.body, now.physique.body),
        worn: changed(&before.physique.worn, now.physique.worn),
        armour: changed(&before.physique.armour, now.physique.armour),
    }
}
