//! Bad files: each refusal gives the key, the file, the line and a remedy.

use super::*;

/// Lays each input over the laboratory. The line to be shown is the last, or the one with `#!`.
#[track_caller]
pub(super) fn assert_all_refused(table: &str) {
    assert_no_flaws(cases(table).into_iter().filter_map(|(text, pattern)| {
        let lines: Vec<&str> = text.lines().collect();
        let index = lines.iter().position(|line| line.ends_with("#!")).unwrap_or(lines.len() - 1);
        let place = format!(" ~ --> test.toml:{0}\n ~ {0} | {1}\n", index + 2, lines[index]);
        let result = try_over(&text, &[]);
        flaw(result.clone(), pattern).or_else(|| flaw(result, &place))
    }));
}

#[test]
fn numbers_out_of_range() {
    assert_all_refused(
        r#"
        bonus.threshold = 10
            => bonus.threshold: 10 with `chain` never ends ~ use 9 or less
        bonus.threshold = 11
            => bonus.threshold: cannot be 11 ~ from 0 to 10
        reinforcements.pest = -1
            => reinforcements.pest: cannot be -1 ~ from 0 to 10
        events.spores.effect.threshold = 11
            => events.spores.effect.threshold: cannot be 11 ~ from 0 to 10
        bonus.die = 0
            => bonus.die: cannot be 0 ~ from 1 to 100
        cards.die = 0
            => cards.die: cannot be 0 ~ from 1 to 100
        cards.hand = -1
            => cards.hand: cannot be -1 ~ from 0 to 30
        movement.door_cost = -1
            => movement.door_cost: cannot be -1 ~ from 0 to 99
        figures.pest.move = -1
            => figures.pest.move: cannot be -1 ~ from 0 to 30
        abilities.firing.basic.damage = -1
            => abilities.firing.basic.damage: cannot be -1 ~ from 0 to 99
        figures.pest.nv = 0
            => figures.pest.nv: cannot be 0 ~ from 1 to 99
        figures.pest.size = 3
            => figures.pest.size: cannot be 3 ~ it must be 1 or 2
        mission.rounds = 0
            => mission.rounds: cannot be 0 ~ from 1 to 100
        figures.pest.nv = 257
            => figures.pest.nv: cannot be 257
        figures.pest.nv = 9223372036854775808
            => figures.pest.nv: this number is too large
        figures.pest.nv = 1e300
            => figures.pest.nv: cannot be ~ from 1 to 99
        figures.pest.nv = inf
            => figures.pest.nv: is not a finite number
        figures.pest.nv = 1.5
            => figures.pest.nv: cannot be 1.5 ~ a whole number
        figures.pest.nv = "2"
            => figures.pest.nv: cannot be "2" ~ without quotes
        run.games = 0
            => run.games: cannot be 0
        run.seed = 9007199254740992
            => run.seed: cannot be 9007199254740992
        fairness.confidence = 100
            => fairness.confidence: cannot be 100 ~ from 50 to 99.999
        fairness.band = [0.4, 0.6]
            => fairness.band.1: 0.4 looks like a fraction ~ write 40
        format = 2
            => format: this release reads files up to format 1 ~ update
        "#,
    );
}

#[test]
fn ranges() {
    assert_all_refused(
        "
        fairness.band = [60, 40]
            => fairness.band: the range is inverted
        fairness.band = [42,5, 57,5]
            => fairness.band: must be a range ~ a point, not a comma
        assumed.cards.hand = [5, 2]
            => assumed.\"cards.hand\": the range is inverted
        assumed.cards.hand = 5
            => assumed.\"cards.hand\": must be a range
        assumed.cards.die = [0, 4]
            => assumed.\"cards.die\".1: cannot be 0
        assumed.cards.hnad = [2, 5]
            => assumed.\"cards.hnad\": unknown key ~ delete this line ~ did you mean `cards.hand`?
        assumed.bonus.chain = [0, 1]
            => assumed.\"bonus.chain\": only a number can have a range
        events.vat.on.min_rank = 1
            => events.vat.on.min_rank: the range is inverted
        ",
    );
}

#[test]
fn maps() {
    assert_all_refused(
        "
        board.map = 'GGGGG**X'
            => board.map: has no entrance ~ 1-9
        board.map = 'GGGG**X1'
            => board.map: has too few G squares: no room for Purifier 4
        figures.seneschal.size = 2
        board.map = 'GGGGGGGG**X1'
            => board.map: has too few G squares: no room for Seneschal 1
        forces.griffon.purifier = 5
            => board.map: has too few G squares: no room for Purifier 5
        board.map = ' '
            => board.map: is empty
        board.map = ['GG', '11']
            => board.map: cannot be a list ~ between ''' and '''
        board.map = '''
        GGGGG
        *O*#!
        X...1'''
            => board.map: unknown character 'O' in row 2, column 2 ~ # wall, . floor
        board.map = '''GGGGG
        *…*X1'''
            => board.map: unknown character '…' ~ three dots
        board.map = '''GGGGG
        * *X1'''
            => board.map: unknown character ' ' ~ no gaps
        board.map = '''
        GGGGG
        .....
        **X1'''
            => board.map: is ragged: row 3 has 4 squares, and others 5
        ",
    );
    let first_is_odd = "board.map = '''\n\n\n  GGGGG#\n  .....\n  **X.1'''";
    assert_refused(try_over(first_is_odd, &[]), "board.map: is ragged: row 1 ~ 5 |   GGGGG#");
}

#[test]
fn missions_and_forces() {
    assert_all_refused(
        "
        mission.objectives = 5
            => mission.objectives: asks for 5, but the map has 4 `*`
        figures.'*'.rank = 0
            => mission.objectives: only a Griffon of rank 1 or more
        board.map = 'GGGGG**1'
            => mission.escape: the map has no exit
        mission.escape = 6
            => mission.escape: asks for 6 Griffons, but the force has 5
        mission.survivors = 6
            => mission.survivors: asks for 6 Griffons, but the force has 5
        mission.destroy.purifier = 1
            => mission.destroy.purifier: this is a Griffon type
        forces.scorpion.aberration = 0
            => mission.destroy.aberration: no Scorpion of this type is fielded
        forces.griffon.'*' = 0
            => forces.griffon: there is no Griffon to play
        forces.scorpion.purifier = 1
            => forces.scorpion.purifier: this type has no reaction table ~ [figures.purifier]
        ",
    );
    let scenario = over("mission.destroy.'*' = 0\nmission.destroy.purifier = 0");
    assert!(scenario.rules.mission.tasks.iter().all(|task| task.quotas().is_empty()));
    assert_refused(try_over("remove = 'policies'", &[]), "policies: there is no Griffon policy");
    assert_refused(Scenario::from_text("", &[]), "board.map: is missing ~ test.toml ~ init");
}

#[test]
fn unknown_names() {
    assert_all_refused(
        "
        [misson]
            => misson: unknown key `misson` ~ did you mean `mission`?
        'mission.rounds' = 5
            => \"mission.rounds\": unknown key ~ without quotes
        figures.pest.NV = 2
            => figures.pest.NV: unknown key ~ did you mean `nv`?
        forces.griffons.purifier = 2
            => forces.griffons: unknown key ~ did you mean `griffon`?
        forces.scorpion.hybride = 2
            => forces.scorpion.hybride: unknown figure type ~ did you mean `hybrid`?
        reinforcements.dragon = 2
            => reinforcements.dragon: unknown figure type ~ choose from `seneschal`
        figures.hybride.nv = 2
            => figures.hybride.rank: is missing ~ did you mean `hybrid`?
        figures.rat = { rank = 0, move = 3 }
            => figures.rat.nv: is missing ~ add it: a whole number from 1 to 99
        figures.pest.reactions = 'pests'
            => figures.pest.reactions: unknown reaction table ~ did you mean `pest`?
        events.spores.effect.reactions = 'zombie'
            => events.spores.effect.reactions: unknown reaction table ~ choose from `pest`
        figures.pest.mastery.firing = 'héroïque'
            => figures.pest.mastery.firing: unknown ability ~ `heroic`
        policies.ballanced.boost_below = 5
            => policies.ballanced.rows: is missing ~ did you mean `balanced`?
        policies.lookahead-8.rows = []
            => policies.lookahead-8: this name belongs to the look-ahead player
        policies.' '.rows = []
            => policies.\" \": the name is blank
        deck.enabled = 'oui'
            => deck.enabled: cannot be \"oui\" ~ true or false
        remove = ['events.swram']
            => remove: unknown inherited key ~ did you mean `events.swarm`?
        remove = ['events.']
            => remove.1: this is not a key
        stand_ins = ['figures.pest']
            => stand_ins: `figures.pest` is not in this file
        [mission]
        remove = ['events.swarm']
            => mission.remove: unknown key ~ top of the file
        [assumed]
        include = ['cards.toml']
            => assumed.include: unknown key ~ top of the file
        ",
    );
}

#[test]
fn rows() {
    assert_all_refused(
        "
        reactions.pest = [
        { when = 'engaged', move = 'stay', mode = 'auto' },
        { when = 'not enemy_in_site', move = 'stay', mode = 'auto' }]
            => reactions.pest.2.when: unknown condition ~ did you mean `enemy_in_sight`?
        reactions.pest = [{ when = [], move = 'stay', mode = 'auto' }]
            => reactions.pest.1.when: the row has no condition
        reactions.pest = [{ move = 'stay', mode = 'auto' }]
            => reactions.pest.1.when: the row has no condition ~ always
        reactions.pest = [{ when = 'always', mode = 'auto' }]
            => reactions.pest.1.move: is missing ~ one of stay, enemy
        reactions.pest = { when = 'always', move = 'stay', mode = 'auto' }
            => reactions.pest: cannot be a table ~ between [ and ]
        policies.rush.rows = [{ when = 'always', move = 'goal', mode = 'moving', ability = 'd6' }]
            => policies.rush.rows.1.ability: `d6` is not allowed in moving mode
        ",
    );
}

#[test]
fn effects_that_do_not_fit_their_cards() {
    assert_all_refused(
        "
        events.bloodlust.play = 'on_death'
            => events.bloodlust.effect.kind: `boost` does not fit ~ at_once
        events.swarm.effect = { kind = 'boost', lasts = 'life' }
            => events.swarm.effect.kind: `boost` does not fit ~ an `on`
        events.instability.play = 'after_loss'
            => events.instability.effect.kind: `mutate` does not fit ~ at_once
        events.swarm.effect = { kind = 'mutate', threshold = 5 }
            => events.swarm.effect.kind: `mutate` does not fit ~ an `on`
        events.swarm.play = 'on_death'
            => events.swarm.effect.kind: `swarm` does not fit ~ at_once
        events.secretions.play = 'at_once'
            => events.secretions.effect.kind: `burst` does not fit ~ on_death
        events.spores.play = 'at_once'
            => events.spores.effect.kind: `infect` does not fit ~ on_death
        events.spores.on.side = 'any'
            => events.spores.effect.kind: `infect` does not fit ~ griffon
        events.vat = { play = 'on_death', copies = 0 }
            => events.vat.effect.kind: `revive` does not fit ~ after_loss
        events.swarm.effect.damage = 1
            => events.swarm.effect.damage: unknown key ~ `kind`, `firing`, `rounds`
        events.luck = { play = 'at_once', effect = { knid = 'reroll' } }
            => events.luck.effect.knid: unknown key ~ did you mean `kind`?
        ",
    );
}

#[test]
fn variants() {
    assert_all_refused(
        "
        variants.Baseline.bonus.die = 4
            => variants.Baseline: this name is reserved
        variants.''.bonus.die = 4
            => variants.\"\": the name is blank
        variants.hard = 4
            => variants.hard: cannot be 4
        variants.hard.bonus.die = 0
            => bonus.die: cannot be 0 (in the variant \"hard\")
        variants.hard.rounds = 5
            => rounds: unknown key `rounds` (in the variant \"hard\") ~ `mission.rounds`?
        variants.hard.run.games = 5
            => run: a variant changes the rules of the game
        variants.hard.forces.griffon.purifier = 0
            => mission.escape: asks for 2 Griffons ~ (in the variant \"hard\")
        ",
    );
}

#[test]
fn text_that_is_not_toml_has_its_cause_named() {
    let table = r#"
        name = “Crypt”
            => curly quotes
        name = « Crypt »
            => curly quotes
        name = "Crypt”
            => curly quotes
        fairness.confidence = 99,9
            => decimal comma
        run.games = 10,000
            => in groups ~ 10000
        run.games = 1.000.000
            => in groups
        run.games = 10'000
            => in groups
        figures.pest = { nv = 1,5 }
            => decimal comma
        figures.pest.bonus.firing = –1
            => long dash
        run.games = 10 000
            => a space inside this number
        note = "a"
        note = "a\nb" # l’original
            => each key comes once
        bonus.chain = False # d’après la règle
            => `chain = true`
        fairness.confidence = 95%
            => `rounds = 8`
        [figures.écorché]
            => between quotes
        name = La crypte
            => `name = "Crypt"`
        note = "C:\Users"
            => backslash
        board.map = "
        11..GG"
            => a map goes between
        board.map = '''
        GG11
            => a map goes between
        reactions.pest = [{ when = "always" }
        { when = "engaged" }]
            => the one before
        "#;
    let table = table.replace("=> ", "=> this is not valid TOML ~ help: ~ ");
    assert_all_refused(&table);
}

#[test]
fn a_message_cannot_drive_the_terminal() {
    for text in ["\"\\u001b[2J\" = 1", "name = '\u{1b}[2J'", "include = \"\\u001b[2J\""] {
        let message = Scenario::from_text(text, &[]).unwrap_err().to_string();
        assert!(message.contains("\\u{1b}[2J") && !message.contains('\u{1b}'), "{message:?}");
    }
}

#[test]
fn an_invisible_character_in_a_map_is_named() {
    let text = "include = 'laboratory'\nboard.map = 'GG\u{200b}GGG**X1'";
    let error = Scenario::from_text(text, &[]).unwrap_err().to_string();
    assert!(error.contains("column 3") && error.contains("an invisible character"), "{error}");
}
