//! What the tests of the questions share.

use super::context::{Request, Study};
use super::findings::Findings;
use super::plan::Plan;
use crate::scenario::{Scenario, Sweep};
use crate::sim::Unwatched;

/// A fight of a few rounds in one room, so that tests can afford many games.
pub(super) const SKIRMISH: &str = include_str!("../../tests/data/skirmish.toml");

pub(super) fn skirmish(set: &[&str]) -> Scenario {
    Scenario::from_text(SKIRMISH, set).unwrap()
}

pub(super) fn request_for(policies: &[&str], seed: u64, games: u64) -> Request {
    let policies = policies.iter().map(|&name| name.to_owned()).collect();
    Request { seed: Some(seed), games: Some(games), policies, ..Request::default() }
}

pub(super) fn find<'s>(scenario: &'s Scenario, request: &Request, plan: Plan) -> Findings<'s> {
    let study = Study::new(scenario, request, &Unwatched).unwrap();
    plan.carry_out(&study).unwrap()
}

pub(super) fn sweep(typed: &str) -> Vec<Sweep> {
    Sweep::parse_all(&[typed.to_owned()]).unwrap()
}
