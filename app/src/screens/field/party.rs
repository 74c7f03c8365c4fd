//! Picking today's party, and adding a walk-in.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{ClubFact, Fact, FieldFact, NewCharacter};
use rules_core::limits::checked_name;
use rules_core::names::name_key;
use yew::prelude::*;

use super::StoreProps;
use crate::platform::{clock, random};
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::fate::tell;
use crate::widgets::{
    button, chip, counted, dock, edit, form, group, heading, tag, text, text_field,
};

#[derive(Clone, Default)]
struct Draft {
    /// Those whom the referee has tapped in or out, so that a merge meanwhile is not undone.
    switched: Vec<CharacterId>,
    walk_in: String,
    error: Option<String>,
}

#[component]
pub fn Party(StoreProps { store }: &StoreProps) -> Html {
    let draft = use_state(Draft::default);
    let (party, roster) = (&store.session.party, store.roster());
    let is_picked = |who: &CharacterId| party.contains(who) != draft.switched.contains(who);
    let mut people: Vec<Html> = (roster.iter())
        .map(|&(who, them)| {
            let switch = edit(&draft, move |draft, _| {
                match draft.switched.contains(&who) {
                    true => draft.switched.retain(|&other| other != who),
                    false => draft.switched.push(who),
                }
            });
            let dead = if store.is_dead(who) { " (dead)" } else { "" };
            chip(&[&them.name, dead].concat(), is_picked(&who), switch)
        })
        .collect();
    let mut absent: Vec<_> = roster.iter().map(|&(who, _)| who).collect();
    absent.retain(|&who| !store.is_dead(who) && !party.contains(&who));
    if absent.len() > 1 {
        people.insert(
            0,
            button(
                "Everyone",
                "quiet",
                edit(&draft, move |draft, _| draft.switched.clone_from(&absent)),
            ),
        );
    }
    let (leaving, joining): (Vec<_>, Vec<_>) =
        draft.switched.iter().partition(|who| party.contains(who));
    let count = party.len() + joining.len() - leaving.len();
    let label = match store.session.is_on() {
        true => "Done".into(),
        false => format!("Start with {}", counted(count, "player", "players")),
    };
    let note = match roster.is_empty() {
        true => "Nobody is in this campaign yet. Type a name below, or add people under People.",
        false if leaving.is_empty() => "",
        false => {
            "Anyone taken out of the party gets a new day, so that no clock follows them home."
        }
    };
    let walk_in = walk_in(store, &draft, joining.clone());
    let done = store.on(move |store| change_party(store, &joining, &leaving));
    let can_go_on = count > 0 || store.session.is_on();
    let go_on = html! {
        <button type="button" class="primary" disabled={!can_go_on} onclick={done}>
            { label }
        </button>
    };
    let parts = vec![
        heading("Today's party", Some(Route::Field)),
        group("Who is playing?", people),
        text("p", "muted", note),
        walk_in,
        dock(vec![go_on]),
    ];
    tag("div", "stack narrow", parts)
}

fn change_party(store: &Aon, joining: &[CharacterId], leaving: &[CharacterId]) {
    let mut facts = Vec::new();
    if !joining.is_empty() {
        facts = store.arrival(FieldFact::Join(joining.into()), joining);
    }
    if !leaving.is_empty() {
        facts.extend(store.send_home(&clock::iso_date(store.now()), leaving));
    }
    if !facts.is_empty() {
        tell(store, facts);
    }
    Route::Field.replace();
}

fn walk_in(store: &Aon, draft: &UseStateHandle<Draft>, picked: Vec<CharacterId>) -> Html {
    let store = store.clone();
    let add = edit(draft, move |draft, ()| {
        match add_walk_in(&store, &draft.walk_in, &picked) {
            Ok(()) => {
                draft.walk_in.clear();
                draft.switched.retain(|who| !picked.contains(who));
            }
            Err(error) => draft.error = Some(error),
        }
    });
    let typing = edit(draft, |draft, name| {
        (draft.walk_in, draft.error) = (name, None)
    });
    let name = text_field(
        "Walk-in's name",
        &draft.walk_in,
        draft.error.as_deref(),
        typing,
    );
    form(
        add,
        vec![
            name,
            html! { <button type="submit">{ "Add walk-in" }</button> },
        ],
    )
}

/// An unskilled mortal, who joins the party at once. So do those picked so far, who look no
/// different from then on.
fn add_walk_in(store: &Aon, name: &str, picked: &[CharacterId]) -> Result<(), String> {
    let name = checked_name(name).map_err(|error| error.to_string())?;
    if let Some((_, them)) = store
        .roster()
        .iter()
        .find(|(_, them)| name_key(&them.name) == name_key(name))
    {
        return Err(format!(
            "There is already a character called {}.",
            them.name
        ));
    }
    let who = CharacterId(random::id());
    let new = NewCharacter {
        who,
        week: store.week,
        name: name.into(),
        ..NewCharacter::default()
    };
    let mut facts: Vec<Fact> = vec![ClubFact::Add(new.into()).into()];
    let joining = [picked, &[who]].concat();
    let arrival = store.arrival(FieldFact::Join(joining.clone()), &joining);
    facts.extend(arrival.into_iter().map(Fact::from));
    store.tell(facts, format!("{name} joined the session."));
    Ok(())
}
