//! Every screen's address, which follows the `#`. Links to invitations and to rules keep working.
//!
//! Each area has its own enum of addresses, and [`Route`] is any one of them.

mod adventures;
mod chronicle;
mod club;
mod desk;
mod exchange;
mod field;
mod phone;
mod safety;
mod seasons;
mod tabletop;

pub use adventures::AdventureRoute;
pub use chronicle::ChronicleRoute;
pub use club::{CatalogueRoute, ClubRoute, PrintRoute, RulesRoute};
pub use desk::{PeopleRoute, SkillsRoute, WeekRoute};
pub use exchange::{InvitedRoute, ShareRoute};
pub use field::FieldRoute;
pub use phone::{SettingsRoute, StartRoute};
pub use safety::SafetyRoute;
pub use seasons::SeasonRoute;
pub use tabletop::{PlayTab, TabletopRoute};
use yew::html::IntoPropValue;
use yew::prelude::*;
use yew_router::Routable;

use crate::platform::page;

/// Declares [`Route`], and lets an area's own route stand wherever one is wanted.
macro_rules! areas {
    ($($area:ident($route:ty)),+ $(,)?) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Route {
            /// Whichever screen this phone's owner starts on.
            Home,
            $($area($route),)+
            NotFound,
        }

        impl Route {
            pub fn recognize(address: &str) -> Self {
                let address = successor(address);
                (address == "/")
                    .then_some(Self::Home)
                    $(.or_else(|| <$route>::recognize(address).map(Self::$area)))+
                    .unwrap_or(Self::NotFound)
            }

            fn to_path(&self) -> String {
                match self {
                    Self::Home => "/".into(),
                    $(Self::$area(route) => route.to_path(),)+
                    Self::NotFound => "/not-found".into(),
                }
            }
        }

        $(
            impl From<$route> for Route {
                fn from(route: $route) -> Self {
                    Self::$area(route)
                }
            }

            impl IntoPropValue<Route> for $route {
                fn into_prop_value(self) -> Route {
                    self.into()
                }
            }

            impl IntoPropValue<Option<Route>> for $route {
                fn into_prop_value(self) -> Option<Route> {
                    Some(self.into())
                }
            }
        )+
    };
}

areas! {
    Field(FieldRoute),
    Safety(SafetyRoute),
    Start(StartRoute),
    People(PeopleRoute),
    Skills(SkillsRoute),
    Week(WeekRoute),
    Rules(RulesRoute),
    Club(ClubRoute),
    Settings(SettingsRoute),
    Catalogue(CatalogueRoute),
    Adventures(AdventureRoute),
    Print(PrintRoute),
    Share(ShareRoute),
    Invited(InvitedRoute),
    Chronicle(ChronicleRoute),
    Seasons(SeasonRoute),
    Tabletop(TabletopRoute),
}

/// An update reloads the app at whatever address it was showing, which may since have gone.
fn successor(address: &str) -> &str {
    match address {
        "/more" => "/settings",
        "/share" | "/share/referee" => "/club",
        "/share/invite" | "/share/card" => "/club/players",
        "/share/club" => "/share/post",
        _ if address.starts_with("/share/verdict/") => "/share/requests",
        _ => address,
    }
}

impl Route {
    /// Whether its screen lists or sends entries, and so would be wrong in silence about damage.
    pub fn reads_the_journal(&self) -> bool {
        matches!(
            self,
            Self::Chronicle(_)
                | Self::Seasons(_)
                | Self::Share(_)
                | Self::Field(FieldRoute::Log | FieldRoute::LogOf { .. })
                | Self::Club(ClubRoute::Spreadsheets)
                | Self::Settings(SettingsRoute::Data)
                | Self::Tabletop(TabletopRoute::Log { .. })
        )
    }
}

pub fn href(to: impl Into<Route>) -> String {
    format!("#{}", to.into().to_path())
}

pub fn go(to: impl Into<Route>) {
    page::go(&href(to));
}

/// Goes there in place of this screen, so that Back skips this one.
pub fn replace(to: impl Into<Route>) {
    page::replace(&href(to));
}

/// The address now showing. This stands in for yew-router's `HashRouter`, which panics on a
/// fragment that does not begin with a slash.
#[hook]
pub fn use_route() -> Route {
    let redraw = use_force_update();
    use_memo((), |()| {
        page::listen("hashchange", move || redraw.force_update())
    });
    Route::recognize(&page::address())
}

#[cfg(test)]
mod tests {
    use rules_core::aon::skills::Category;

    use super::*;

    #[test]
    fn every_released_address_is_read_and_written_back() {
        let released = "/ /welcome /start /player /join /data /house-rules /spreadsheets \
            /field /field/party /field/monsters /field/earlier /field/end /field/correct/bran \
            /me /log /log/bran /people /people/new /people/bran /people/bran/edit \
            /skills /skills/bran /skills/bran/history /skills/bran/tree/war \
            /skills/bran/skill/war/smite /skills/bran/route/smite \
            /week /week/swap/bran /week/summary/3 \
            /rules /rules/nova /rules/aon/calls /ask /practice \
            /catalogue /catalogue/tree /catalogue/new/background /catalogue/skill/war/smite \
            /print /print/cards /print/cards/bran /print/calls /print/week /print/week/3 \
            /share/address /share/live /share/receive /share/clock /share/review \
            /share/requests /share/card/bran \
            /tabletop /tabletop/nova /tabletop/nova/settings /tabletop/nova/log \
            /tabletop/mage/edit/new /tabletop/mage/edit/a1 /tabletop/tempered/spell/new \
            /tabletop/tempered/spell/a1 /tabletop/alcar/play/a1 /tabletop/alcar/play/a1/attack \
            /field/after /field/encounter /field/loot /field/kit/bran /me/report \
            /adventures /adventures/new /adventures/a1 /adventures/a1/edit /print/crew/a1 \
            /adventures/a1/encounters/new /adventures/a1/encounters/b2 \
            /catalogue/monster%20ability /catalogue/new/status /catalogue/call/fear \
            /share/post /share/invite/bran /print/invitations \
            /chronicle /chronicle/week/3 /chronicle/latest /remembrance /remembrance/bran \
            /tabletop/alcar/initiative /tabletop/alcar/day /tabletop/alcar/end";
        for address in released.split_whitespace() {
            assert_eq!(Route::recognize(address).to_path(), address);
        }
    }

    #[test]
    fn a_released_address_that_has_gone_leads_to_what_replaced_it() {
        for (address, route) in [
            ("/more", Route::from(SettingsRoute::Settings)),
            ("/share", ClubRoute::Club.into()),
            ("/share/referee", ClubRoute::Club.into()),
            ("/share/invite", ShareRoute::Players.into()),
            ("/share/card", ShareRoute::Players.into()),
            ("/share/verdict/r1", ShareRoute::Requests.into()),
            ("/share/club", ShareRoute::Post.into()),
        ] {
            assert_eq!(Route::recognize(address), route, "{address}");
        }
    }

    #[test]
    fn a_fixed_step_is_not_taken_for_an_id() {
        assert_eq!(Route::recognize("/people/new"), PeopleRoute::New.into());
        let list = Category::Skill;
        assert_eq!(
            Route::recognize("/catalogue/new/skill"),
            CatalogueRoute::New { list }.into()
        );
    }

    #[test]
    fn an_id_may_hold_any_text() {
        let id = "Zoë's 100% #1/2?".to_owned();
        let list = Category::Tree;
        let route = Route::from(CatalogueRoute::Item { list, id });
        assert_eq!(Route::recognize(&route.to_path()), route);
    }

    #[test]
    fn an_invitations_link_gives_back_its_code() {
        let code = "AON2-eJ+a//b/-END".to_owned();
        let link = InvitedRoute::link("https://example.org/", &code);
        let (_, address) = link.split_once('#').unwrap();
        assert_eq!(
            Route::recognize(address),
            InvitedRoute::With { code }.into()
        );
    }

    #[test]
    fn anything_else_is_not_found() {
        for address in ["main", "/nowhere", "/log/no-one", "/week/summary/x", "/%ff"] {
            assert_eq!(Route::recognize(address), Route::NotFound, "{address}");
        }
    }
}
