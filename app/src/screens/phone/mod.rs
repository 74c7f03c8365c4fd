//! What is the phone's own: its games, its settings and its storage.

mod check;
mod data;
mod locked_trial;
mod new_game;
mod settings;
mod welcome;

pub use check::CheckThisPhone;
pub use data::DataScreen;
pub use new_game::NewCampaign;
pub use settings::Settings;
pub use welcome::Welcome;
