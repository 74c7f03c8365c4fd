//! The tabs at the bottom of the screen.

use yew::prelude::*;

use crate::platform::page;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::{Icon, icon};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Visitor,
    Referee,
    Player,
}

impl Role {
    pub fn of(store: Option<&Aon>) -> Self {
        match store.map(|store| store.is_a_players()) {
            None => Self::Visitor,
            Some(false) => Self::Referee,
            Some(true) => Self::Player,
        }
    }
}

type Tab = (&'static str, Icon, Route);

const START: Tab = ("Start", Icon::Field, Route::Welcome);
const FIELD: Tab = ("Field", Icon::Field, Route::Field);
const PEOPLE: Tab = ("People", Icon::People, Route::People);
const WEEK: Tab = ("Week", Icon::Week, Route::Week);
const ME: Tab = ("Me", Icon::Me, Route::Me);
const SKILLS: Tab = ("Skills", Icon::Skills, Route::Skills);
const RULES: Tab = ("Rules", Icon::Rules, Route::Rules);
const MORE: Tab = ("More", Icon::More, Route::More);

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub route: Route,
    pub role: Role,
    pub covered: bool,
}

#[component]
pub fn Tabs(
    TabsProps {
        route,
        role,
        covered,
    }: &TabsProps,
) -> Html {
    let (current, ..) = tab_of(route, *role);
    let shown = use_mut_ref(|| route.clone());
    use_effect_with(route.clone(), move |route| {
        page::set_title(&format!("{current} · Aon Referee"));
        let before = shown.replace(route.clone());
        if before != *route && !keeps_its_place(&before, route) {
            page::start_at_top();
        }
    });
    let tabs: &[Tab] = match role {
        Role::Visitor => &[START, RULES, MORE],
        Role::Referee => &[FIELD, PEOPLE, WEEK, RULES, MORE],
        Role::Player => &[ME, SKILLS, RULES, MORE],
    };
    let tabs = tabs.iter().map(|(name, shape, route)| {
        let current = (*name == current).then_some("page");
        html! { <a href={route.href()} aria-current={current}>{ icon(*shape) }{ *name }</a> }
    });
    html! { <nav class="tabs" aria-label="Main" inert={*covered}>{ for tabs }</nav> }
}

fn tab_of(route: &Route, role: Role) -> Tab {
    use Route::*;
    match (route, role) {
        (Rules | RulesAt { .. } | Ask | Practice, _) => RULES,
        (Welcome | Start | NewPlayer | Join, Role::Visitor) => START,
        (Me | Log | LogOf { .. }, Role::Player) => ME,
        (Field | FieldAt { .. } | Me | Log | LogOf { .. }, _) => FIELD,
        (Skills | SkillsAt { .. } | People | PeopleAt { .. }, Role::Player) => SKILLS,
        (Skills | SkillsAt { .. } | People | PeopleAt { .. }, _) => PEOPLE,
        (Week | WeekAt { .. }, _) => WEEK,
        _ => MORE,
    }
}

/// The pad opens over the board and a skill over its tree, and the rule book scrolls to a section by itself.
fn keeps_its_place(before: &Route, after: &Route) -> bool {
    let on_board = |route: &Route| matches!(route, Route::Field | Route::FieldAt { .. });
    let on_tree = |route: &Route| {
        matches!(route, Route::Skills | Route::SkillsAt { .. })
            && matches!(route.steps().get(1), None | Some(&("tree" | "skill")))
    };
    on_board(before) && on_board(after)
        || on_tree(before) && on_tree(after)
        || matches!(after, Route::RulesAt { path } if path.contains('/'))
}
