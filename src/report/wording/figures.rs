//! What the figures of a game are called, and how they are marked on a board.

use std::collections::HashSet;

use indexmap::IndexMap;
use itertools::{Itertools, chain};

use super::{Rulebook, say};
use crate::board::{FigureId, Id, Set, Size, Square};
use crate::rules::{Profile, Rules, Side};
use crate::wording::Language;

pub(super) struct FigureName {
    /// Its type's name, and a number unless it alone has that name.
    numbered: String,
    side: Side,
    has_namesake_enemy: bool,
    letter: String,
    number: usize,
}

/// A name and a badge for each figure of a roster. No two are alike, even but for their case.
/// Figures are numbered by the name that they show, whatever their type and side.
pub(super) fn names(language: Language, rules: &Rules) -> Vec<FigureName> {
    let shown = |figure: FigureId| language.show(&rules.profile_of(figure).name);
    let folded = |name: &str| name.trim().to_lowercase();
    let everyone: Set<FigureId> = Set::below(rules.roster.len());
    let mut namesakes: IndexMap<String, Set<FigureId>> = IndexMap::new();
    for figure in everyone {
        namesakes.entry(folded(&shown(figure))).or_insert(Set::EMPTY).insert(figure);
    }
    let firsts = namesakes.values().filter_map(|figures| figures.first());
    let letters = letters(&firsts.map(shown).collect::<Vec<String>>());
    // A type may itself be called "Hybrid 1".
    let mut taken: HashSet<String> = namesakes.keys().cloned().collect();
    let name = |figure: FigureId| {
        let (plain, side) = (shown(figure), rules.figure(figure).side);
        let (index, _, alike) = namesakes.get_full(&folded(&plain)).expect("all are entered");
        let mut numbered = (1..).map(|number: usize| (format!("{plain} {number}"), number));
        let (numbered, number) = match alike.len() {
            1 => (plain.clone(), 1),
            _ => numbered.find(|(name, _)| taken.insert(folded(name))).expect("one is free"),
        };
        let has_namesake_enemy = alike.meets(rules.force(side.other()));
        let letter = letters[index].clone();
        FigureName { numbered, side, has_namesake_enemy, letter, number }
    };
    everyone.iter().map(name).collect()
}

impl Rulebook<'_> {
    /// As it is called on the side that it starts on.
    pub(crate) fn name(&self, figure: FigureId) -> String {
        self.name_on(figure, self.names[figure.index()].side)
    }

    /// As it is called while it plays for a side, which for a turned Griffon is not its own.
    pub(crate) fn name_on(&self, figure: FigureId, side: Side) -> String {
        let own = &self.names[figure.index()];
        if side != own.side {
            say!(self, "rule-turned-figure", name = own.numbered)
        } else if own.has_namesake_enemy {
            say!(self, "rule-figure-of-side", name = own.numbered, side)
        } else {
            own.numbered.clone()
        }
    }

    /// A capital for a Griffon, and a small letter for a Scorpion.
    fn letter(&self, figure: FigureId, side: Side) -> String {
        let letter = &self.names[figure.index()].letter;
        if side == Side::Griffon { letter.clone() } else { letter.to_lowercase() }
    }

    /// Its letter, and the number in its name.
    pub(crate) fn badge(&self, figure: FigureId, side: Side) -> String {
        format!("{}{}", self.letter(figure, side), self.names[figure.index()].number)
    }

    /// Each letter that stands for figures on the board, with their side and their type's name.
    pub(crate) fn letters(&self) -> Vec<(String, Side, String)> {
        let letter = |figure: FigureId| {
            let side = self.rules.figure(figure).side;
            (self.letter(figure, side), side, self.show(&self.rules.profile_of(figure).name))
        };
        Set::below(self.names.len()).iter().map(letter).dedup().collect()
    }

    /// Some figures by type, as in `Seneschal and Purifier ×4`.
    pub(crate) fn headcount(&self, figures: Set<FigureId>) -> String {
        self.and(self.rules.headcount(figures).into_iter().map(|(kind, count)| {
            say!(self, "rule-headcount", name = self.rules.profile(kind).name, count)
        }))
    }

    /// What is on a type's card, in a line.
    pub(crate) fn profile_line(&self, profile: &Profile) -> String {
        let (rank, health, squares) = (profile.rank, profile.nv, profile.movement);
        let mut facts = chain!(
            [say!(self, "rule-profile", rank, health, squares)],
            (profile.range > 0).then(|| say!(self, "rule-firing-range", squares = profile.range)),
            self.modifiers(profile.bonus),
            (profile.size == Size::Large).then(|| say!(self, "rule-large-base")),
            (!profile.opens_doors).then(|| say!(self, "rule-no-doors")),
        );
        facts.join(", ")
    }
}

/// A capital of its own for each name: its initial if that is free, else one that recalls it.
fn letters(names: &[String]) -> Vec<String> {
    const LIKE_DIGITS: &str = "ILO";
    let spelt = |name: &String| -> Vec<char> {
        deunicode::deunicode(name).chars().filter(char::is_ascii_alphabetic).collect()
    };
    let written = |letter: &char| letter.to_ascii_uppercase().to_string();
    let mut taken: HashSet<String> = HashSet::new();
    let initial =
        |name: &String| spelt(name).first().map(written).filter(|one| taken.insert(one.clone()));
    let initials: Vec<Option<String>> = names.iter().map(initial).collect();
    let mut other = |name: &String| {
        let own = spelt(name);
        let own = own.iter().filter(|letter| letter.is_ascii_uppercase()).chain(&own).map(written);
        let mut choices = own.chain((0..).map(Square::column_name));
        choices.find(|one| !LIKE_DIGITS.contains(one.as_str()) && taken.insert(one.clone()))
    };
    let letters = initials.into_iter().zip(names);
    letters.filter_map(|(initial, name)| initial.or_else(|| other(name))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    /// Each figure's badge and name.
    fn named(language: Language, overrides: &[&str]) -> Vec<(String, String)> {
        let rules = Scenario::load("laboratory", overrides).unwrap().rules;
        let names = Rulebook::new(language, &rules);
        let both = |id: FigureId| (names.badge(id, rules.figure(id).side), names.name(id));
        Set::below(rules.roster.len()).iter().map(both).collect()
    }

    #[test]
    fn no_two_figures_share_a_name_or_a_badge_in_any_case() {
        let hybrid_on_each_side = ["forces.griffon.purifier=3", "forces.griffon.hybrid=1"];
        let cases: [&[&str]; 6] = [
            &[],
            &hybrid_on_each_side,
            &["figures.pest.name=Hybrid"],
            &["figures.pest.name=purifier"],
            &["figures.aberration.name='Hybrid 2'"],
            &["figures.pest.name=巨", "figures.hybrid.name='…'", "forces.scorpion.pest=40"],
        ];
        for (&language, overrides) in Language::ALL.iter().flat_map(|l| cases.map(|c| (l, c))) {
            let (badges, names): (Vec<_>, Vec<_>) = named(language, overrides).into_iter().unzip();
            for words in [badges, names] {
                let distinct: HashSet<String> = words.iter().map(|w| w.to_lowercase()).collect();
                assert_eq!(distinct.len(), words.len(), "{words:?}");
            }
        }
        let hybrids = named(Language::English, &hybrid_on_each_side).into_iter();
        let hybrids = hybrids.filter(|(_, name)| name.starts_with("Hybrid")).take(2);
        assert_eq!(
            hybrids.map(|(badge, name)| format!("{badge} {name}")).collect::<Vec<_>>(),
            ["H1 Hybrid 1 (Griffon)", "h2 Hybrid 2 (Scorpion)"]
        );
    }

    #[test]
    fn a_turned_griffon_keeps_its_number_and_is_told_from_its_friends() {
        let rules = Scenario::load("laboratory", &[]).unwrap().rules;
        let (names, figure) = (Rulebook::new(Language::English, &rules), FigureId::new(2));
        assert_eq!(names.name_on(figure, Side::Scorpion), "Purifier 2 (turned)");
        assert_eq!(names.badge(figure, Side::Scorpion), "p2");
        assert!(named(Language::English, &[]).contains(&("f2".into(), "Pest of Flesh 2".into())));
    }

    #[test]
    fn there_are_letters_for_more_names_than_the_alphabet_has() {
        let letters = letters(&vec!["Clone".to_owned(); 64]);
        assert_eq!(letters.iter().collect::<HashSet<_>>().len(), 64);
    }
}
