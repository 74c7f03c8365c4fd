//! The club simulation: some weeks in the life of a club, recorded by its referees and players on
//! their own phones, and held to what really happened. See `docs/programmers/simulation.md`.

mod club;
mod coverage;
mod dice;
mod errands;
mod founding;
mod happenings;
mod last_post;
mod meeting;
mod phone;
mod player_phone;
mod portrait;
mod questions;
mod record;
mod recording;
#[path = "../exchange/relay.rs"]
#[allow(dead_code, reason = "the link's own tests use the rest")]
mod relay;
mod said;
mod seasons;
mod secrets;
mod story;
mod teller;
mod wording;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

const CI_SEEDS: u64 = 200;

#[test]
fn every_phone_ends_with_what_really_happened() {
    let setting = |name| Some(std::env::var(name).ok()?.parse::<u64>().expect(name));
    let (count, first) = (setting("SIMULATE_COUNT"), setting("SIMULATE_SEED"));
    let next = AtomicU64::new(first.unwrap_or(0));
    let end = first.unwrap_or(0) + count.unwrap_or(CI_SEEDS);
    let work = || {
        let mut written = Vec::new();
        loop {
            let seed = next.fetch_add(1, Ordering::Relaxed);
            if seed >= end {
                return Ok(written);
            }
            let told = teller::tell(seed).inspect_err(|_| next.store(end, Ordering::Relaxed));
            written.push(told.map_err(|story| (seed, story.cut_down()))?);
        }
    };
    let told: Result<Vec<_>, _> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|it| it.join().unwrap()).collect()
    });
    let written = told.unwrap_or_else(|(seed, story)| {
        // Cutting down has silenced panics.
        drop(std::panic::take_hook());
        panic!("`scripts/simulate 1 {seed}` tells this again.\n\n{story}")
    });
    let stories = written.concat();
    if stories.len() as u64 >= CI_SEEDS {
        coverage::assert_seasons_are_common(&stories);
    }
    if (count, first) == (None, None) {
        coverage::assert_every_kind_is_among(&stories.into_iter().flatten().collect());
    }
}
