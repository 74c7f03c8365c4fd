//! The tabs at the bottom of the screen.

use yew::prelude::*;

use crate::platform::page;
use crate::routes::{
    AdventureRoute, CatalogueRoute, ChronicleRoute, ClubRoute, FieldRoute, PeopleRoute, Route,
    RulesRoute, SafetyRoute, SeasonRoute, SettingsRoute, ShareRoute, SkillsRoute, StartRoute,
    WeekRoute, href,
};
use crate::store::Aon;
use crate::widgets::{Glyph, Icon, use_is_wide};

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

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Start,
    Field,
    People,
    Week,
    Me,
    Skills,
    Club,
    Rules,
    /// Only in the side rail.
    Settings,
}

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub route: Route,
    pub role: Role,
    pub covered: bool,
}

#[component]
pub fn Tabs(props: &TabsProps) -> Html {
    let current = Tab::holding(&props.route, props.role);
    let is_wide = use_is_wide();
    let shown = use_mut_ref(|| props.route.clone());
    use_effect_with(props.route.clone(), move |route| {
        let (name, ..) = current.parts();
        page::set_title(&format!("{name} · Aon Referee"));
        let before = shown.replace(route.clone());
        if before != *route && !keeps_its_place(&before, route) {
            page::start_at_top();
        }
    });
    let tabs: &[Tab] = match props.role {
        Role::Visitor => &[Tab::Start, Tab::Rules],
        Role::Referee => &[Tab::Field, Tab::People, Tab::Week, Tab::Club, Tab::Rules],
        Role::Player => &[Tab::Me, Tab::Skills, Tab::Club, Tab::Rules],
    };
    let links = tabs.iter().chain([&Tab::Settings]).map(|&tab| {
        let (name, glyph, route) = tab.parts();
        let sections = tab.sections(props.role).into_iter().map(|(name, to)| {
            let to = href(to);
            let is_open = href(props.route.clone()).starts_with(&*to);
            html! { <a class="section" aria-current={is_open.then_some("true")} href={to}>{ name }</a> }
        });
        html! {
            <>
            <a class={(tab == Tab::Settings).then_some("in-rail")} href={href(route)}
                aria-current={(tab == current).then_some("page")}>
                <Icon {glyph} />{ name }
            </a>
            if is_wide {
                { for sections }
            }
            </>
        }
    });
    html! { <nav class="tabs" aria-label="Main" inert={props.covered}>{ for links }</nav> }
}

impl Tab {
    fn parts(self) -> (&'static str, Glyph, Route) {
        match self {
            Self::Start => ("Start", Glyph::Field, StartRoute::Welcome.into()),
            Self::Field => ("Field", Glyph::Field, FieldRoute::Board.into()),
            Self::People => ("People", Glyph::People, PeopleRoute::List.into()),
            Self::Week => ("Week", Glyph::Week, WeekRoute::Desk.into()),
            Self::Me => ("Me", Glyph::Me, FieldRoute::Me.into()),
            Self::Skills => ("Skills", Glyph::Skills, SkillsRoute::Mine.into()),
            Self::Rules => ("Rules", Glyph::Rules, RulesRoute::Book.into()),
            Self::Club => ("Club", Glyph::Club, ClubRoute::Club.into()),
            Self::Settings => ("Settings", Glyph::Settings, SettingsRoute::Settings.into()),
        }
    }

    /// What the side rail lists under it.
    fn sections(self, role: Role) -> Vec<(&'static str, Route)> {
        let house_rules = ("House rules", ClubRoute::HouseRules.into());
        match (self, role) {
            (Self::Club, Role::Referee) => vec![
                ("Referees", ShareRoute::Referees.into()),
                ("Players", ShareRoute::Players.into()),
                ("Adventures", AdventureRoute::List.into()),
                ("Catalogue", CatalogueRoute::Browse.into()),
                ("Chronicle", ChronicleRoute::Contents.into()),
                ("Seasons", SeasonRoute::List.into()),
                house_rules,
                ("Safety page", SafetyRoute::Page.into()),
            ],
            (Self::Club, _) => vec![
                ("Remembrance", ChronicleRoute::Remembrance.into()),
                house_rules,
            ],
            (Self::Rules, _) => vec![
                ("Ask", RulesRoute::Ask.into()),
                ("Practice", RulesRoute::Practice.into()),
            ],
            _ => Vec::new(),
        }
    }

    fn holding(route: &Route, role: Role) -> Self {
        use FieldRoute::{Kit, Log, LogOf, Me, MyReport};
        match (route, role) {
            (Route::Rules(_), _) => Self::Rules,
            (Route::Settings(_) | Route::Tabletop(_), _) => Self::Settings,
            (_, Role::Visitor) => Self::Start,
            (
                Route::Start(StartRoute::Welcome | StartRoute::Campaign | StartRoute::CrewPack),
                _,
            ) => Self::Settings,
            (Route::Field(Me | MyReport | Kit { .. } | Log | LogOf { .. }), Role::Player) => {
                Self::Me
            }
            (Route::Safety(SafetyRoute::Injury), Role::Player) => Self::Me,
            (Route::Field(_) | Route::Safety(SafetyRoute::Injury), _) => Self::Field,
            (Route::Skills(_) | Route::People(_), Role::Player) => Self::Skills,
            (Route::Skills(_) | Route::People(_), _) => Self::People,
            (Route::Week(_), _)
            | (Route::Share(ShareRoute::Requests | ShareRoute::Post), Role::Referee) => Self::Week,
            _ => Self::Club,
        }
    }
}

/// A skill opens over its tree, and the rule book scrolls to a section by itself.
fn keeps_its_place(before: &Route, after: &Route) -> bool {
    use SkillsRoute::{Mine, Of, Skill, Tree};
    let on_tree = |route: &Route| {
        matches!(
            route,
            Route::Skills(Mine | Of { .. } | Tree { .. } | Skill { .. })
        )
    };
    on_tree(before) && on_tree(after) || matches!(after, Route::Rules(RulesRoute::Section { .. }))
}
