use firsthand::{Brief, Correction, CorrectionRecord, NameKind};
use serde_json::json;

use super::{add_statement, article, articles, brief, entry};

const BRIDGE: &str =
    "The harbour bridge in {L Saltmere} failed its safety inspection, and its steel girders are cracked.";
const ORCHARD: &str = "Frost has ruined the apricot harvest in every orchard of the valley, and growers want help. \
    Blossom came early, so apricot buds froze overnight; plums, quinces and walnuts suffered as badly. Beekeepers, \
    jam makers and cider presses expect a lean autumn, while nurseries offer hardier saplings, fleece and smudge pots.";

/// The brief of two articles of one story.
fn story(first: &str, second: &str) -> Brief {
    let brief = brief(&[&format!("{BRIDGE} {first}"), &format!("{second} {BRIDGE}")]);
    assert_eq!(brief.stories.len(), 1);
    brief
}

/// The brief of two articles that have nothing to do with each other.
fn two_stories(first: &str, second: &str) -> Brief {
    two_stories_of(&[first], &[second])
}

fn two_stories_of(bridge: &[&str], orchard: &[&str]) -> Brief {
    let bridge = bridge.iter().map(|text| ("2024-05-10", format!("{BRIDGE} {text}")));
    let orchard = orchard.iter().map(|text| ("2019-04-02", format!("{ORCHARD} {text}")));
    let pile = ('a'..).zip(bridge.chain(orchard));
    let brief = firsthand::brief(pile.map(|(id, (date, text))| article(&id.to_string(), Some(date), &text)));
    assert_eq!(brief.stories.len(), 2);
    brief
}

fn are_one(brief: &Brief, a: &str, b: &str) -> bool {
    entry(brief, a).id == entry(brief, b).id
}

fn are_one_in_a_story(kind: char, a: &str, b: &str) -> bool {
    are_one(&story(&format!("It worries {{{kind} {a}}} greatly."), &format!("It angers {{{kind} {b}}} too.")), a, b)
}

#[test]
fn forms_of_one_name_are_joined() {
    for (kind, a, b) in [
        ('P', "Ana Ruiz", "Ana M. Ruiz"),
        ('P', "Ana M. Ruiz", "Ana María Ruiz"),
        ('P', "Zoë Wałęsa-Núñez", "Zoe Walesa Nunez"),
        ('P', "Mohammed al-Tarabi", "Muhammad Tarabi"),
        ('P', "Sergei Brodsky", "Sergey Brodskiy"),
        ('P', "Bill Hale", "William Hale"),
        ('P', "Whitlock", "Dana Whitlock"),
        ('O', "Department of Transport", "Transport Department"),
        ('O', "Harbour Pilots Organization", "Harbor Pilots Organisation"),
        ('O', "Girder Works Inc", "Girder Works"),
        ('O', "CSB", "Coastal Safety Board"),
        ('O', "Port Authority", "Saltmere Port Authority"),
        ('O', "Norway's Foreign Ministry", "Norwegian Ministry of Foreign Affairs"),
    ] {
        assert!(are_one_in_a_story(kind, a, b), "{a} and {b}");
    }
}

#[test]
fn like_names_of_different_bearers_stay_apart() {
    for (kind, a, b) in [
        ('P', "Mark Hale", "Mary Hale"),
        ('P', "Daniel Hale", "Daniela Hale"),
        ('P', "Paul Hale", "Paula Hale"),
        ('P', "Tom Hale", "Tom Hale Jr"),
        ('P', "Tom W. Hale", "Tom H. W. Hale"),
        ('P', "Ali Karameni", "Ali Koromeini"),
        ('O', "Norway's Foreign Ministry", "Sweden's Foreign Ministry"),
        ('O', "Saltmere University", "University of Saltmere"),
        ('O', "Security Council", "National Security Council"),
        ('O', "Harbour Trust", "Harbour Trust Pension Fund"),
    ] {
        assert!(!are_one_in_a_story(kind, a, b), "{a} and {b}");
    }
}

#[test]
fn an_article_can_say_that_two_names_are_one() {
    for (text, a, b) in [
        ("The {O Harbour Workers' League} ({O LTP}) struck.", "Harbour Workers' League", "LTP"),
        ("In {L Saltmere}, the {O LTP}, or the {O Harbour Workers' League}, struck.", "Harbour Workers' League", "LTP"),
        ("{P Tom Hale}, also known as {P Lofty}, dived.", "Tom Hale", "Lofty"),
        ("{P Lofty}, whose real name is {P Tom Hale}, dived.", "Tom Hale", "Lofty"),
        (
            "The {O Dock League}, known by several acronyms, including {O LTP}, {O KRV} and {O ZZA}.",
            "Dock League",
            "ZZA",
        ),
    ] {
        assert!(are_one(&brief(&[text]), a, b), "{text}");
    }
    for (text, a, b) in [
        ("The {O Dock League}, also known as {O LTP}, and the {O KRV} met.", "Dock League", "KRV"),
        ("A branch of the {O Dock League}, known as the {O Night Shift}, struck.", "Dock League", "Night Shift"),
        ("Ask the {O KRV}, the {O LTP}, or the {O Lighthouse Guild}, if you like.", "LTP", "Lighthouse Guild"),
        ("A report by the {O Dock League} ({O KRV}) came out.", "Dock League", "KRV"),
    ] {
        assert!(!are_one(&brief(&[text]), a, b), "{text}");
    }
}

#[test]
fn a_shared_short_form_does_not_join_its_bearers() {
    let brief = story("{P Tom Hale} came, and {P Hale} left.", "{P Rita Hale} came, and {P Hale} stayed.");
    assert!(!are_one(&brief, "Tom Hale", "Rita Hale"));
    assert_eq!(entry(&brief, "Rita Hale").mentions.len(), 2);

    let brief = story(
        "Norway's {O Foreign Ministry} wrote, and the {O Foreign Ministry} rang.",
        "The Swedish {O Foreign Ministry} rang, and the {O Foreign Ministry} wrote.",
    );
    assert!(!are_one(&brief, "Norway's Foreign Ministry", "Swedish Foreign Ministry"));

    let brief = story("{P Tom W. Hale} is {P Tom Hale} to friends.", "So is {P Tom H. Hale}: just {P Tom Hale} there.");
    assert!(!are_one(&brief, "Tom W. Hale", "Tom H. Hale"));
}

#[test]
fn a_surname_that_fits_two_relatives_is_counted_for_neither() {
    let brief = brief(&["{P Tom Hale} and {P Rita Hale} own the ferry. {P Hale} was on board."]);
    let counts: Vec<usize> = brief.cast.iter().map(|member| member.mentions.len()).collect();
    assert_eq!(counts, [1, 1]);
}

#[test]
fn a_role_is_the_names_own_description() {
    for (text, roles) in [
        ("{P Tom Hale}, a harbour pilot who was there, waved.", &["a harbour pilot"][..]),
        ("{P Tom Hale}, a harbour pilot (since the flood), waved.", &["a harbour pilot"]),
        ("{P Tom Hale}, a harbour pilot — and a good one, waved.", &["a harbour pilot"]),
        ("She is the wife of Mayor {P Tom Hale} these days.", &["Mayor"]),
        ("According to {P Tom Hale}, the mayor has resigned.", &[]),
        ("They met Mr. {P Tom Hale} there.", &[]),
    ] {
        let brief = brief(&[text]);
        assert_eq!(brief.cast[0].roles.iter().map(|role| &role.text).collect::<Vec<_>>(), roles, "{text}");
    }
}

#[test]
fn across_stories_a_full_name_joins_and_a_plain_one_does_not() {
    let brief =
        two_stories("{P Ana Ruiz} rang the {O Port Authority}.", "{P Ana M. Ruiz} wrote to the {O Port Authority}.");
    assert!(are_one(&brief, "Ana Ruiz", "Ana M. Ruiz"));
    assert_eq!(brief.cast.iter().filter(|member| member.name == "Port Authority").count(), 2);
}

#[test]
fn an_acronym_means_what_its_own_story_says() {
    let brief = two_stories_of(
        &["The {O Dock League} ({O LTP}) struck.", "Nobody at the {O LTP} was surprised."],
        &["The {O Apricot Lobby} ({O LTP}) marched.", "Everyone at the {O LTP} was glum."],
    );
    assert_eq!(entry(&brief, "Dock League").articles, ["a", "b"]);
    assert_eq!(entry(&brief, "Apricot Lobby").articles, ["c", "d"]);
}

#[test]
fn namesakes_with_nothing_in_common_are_two() {
    let engineer = "{P Ana Ruiz}, a bridge engineer, saw it.";
    let brief = two_stories(engineer, "{P Ana Ruiz}, a fruit farmer, lost everything.");
    let [first, second] = &brief.cast[..] else { panic!("{:?}", brief.cast) };
    assert_ne!(first.id, second.id);
    assert_eq!(second.maybe_same_as, [first.id.as_str()]);

    assert_eq!(two_stories(engineer, "{P Ana Ruiz}, a retired engineer, grows them.").cast.len(), 1);
}

#[test]
fn a_likely_misspelling_is_only_a_suggestion() {
    let brief = story("{P Priya Nandakumar} and {P Nandakumar} agree.", "So does {P Priya Nadnakumar} today.");
    let (right, wrong) = (entry(&brief, "Priya Nandakumar"), entry(&brief, "Priya Nadnakumar"));
    assert_eq!(wrong.maybe_same_as, [right.id.as_str()]);
    assert!(right.maybe_same_as.is_empty());
}

#[test]
fn an_entry_has_its_roles_and_what_was_said_by_and_about_it() {
    let mut pile = articles(&[
        "{P Mayor Dana Whitlock} came. {P Tomas Reyl}, a senior aide to the mayor, said that {P Whitlock} knew.",
    ]);
    add_statement(&mut pile[0], ["Tomas Reyl", "said", "Whitlock knew"], "says", json!({"name": "Tomas Reyl"}));
    let brief = firsthand::brief(pile);
    let (aide, mayor) = (entry(&brief, "Tomas Reyl"), entry(&brief, "Dana Whitlock"));
    assert_eq!((aide.kind, aide.roles[0].text.as_str()), (NameKind::Person, "a senior aide to the mayor"));
    assert_eq!((mayor.roles[0].text.as_str(), &mayor.aliases[..]), ("Mayor", &["Whitlock".to_owned()][..]));
    assert_eq!(brief.quote(&aide.said[0]), "Tomas Reyl, a senior aide to the mayor, said that Whitlock knew");
    assert_eq!((&mayor.said_about, mayor.said.len()), (&aide.said, 0));
}

#[test]
fn places_and_photographers_are_not_in_the_cast() {
    let brief = brief(&["The ferry left {L Saltmere} with {P Tom Hale} on board.\nPhoto: {P Kit Salter}"]);
    assert_eq!(brief.cast.iter().map(|member| &member.name).collect::<Vec<_>>(), ["Tom Hale"]);
}

#[test]
fn corrections_join_and_part_names_and_the_later_holds() {
    let pile = articles(&["{P Ana Ruiz} met {P Ana M. Ruiz} and {P Anna Ruis} there."]);
    let corrected = |corrections: Vec<Correction>| {
        let records: Vec<CorrectionRecord> = (1..)
            .zip(corrections)
            .map(|(number, correction)| CorrectionRecord::new(number, "Ana", correction))
            .collect();
        firsthand::corrected_brief(pile.clone(), &records)
    };
    let merge = |a: &str, b: &str| Correction::MergePeople { names: [a.into(), b.into()] };
    let split = |a: &str, b: &str| Correction::SplitPeople { names: [a.into(), b.into()] };

    let brief = corrected(vec![merge("anna ruis", "Ana Ruiz"), split("Ana Ruiz", "Ana M. Ruiz")]);
    assert!(are_one(&brief, "Anna Ruis", "Ana Ruiz") && !are_one(&brief, "Ana Ruiz", "Ana M. Ruiz"));
    let brief = corrected(vec![merge("Anna Ruis", "Ana Ruiz"), split("Ana Ruiz", "Anna Ruis")]);
    assert!(!are_one(&brief, "Anna Ruis", "Ana Ruiz"));
}

#[test]
fn the_order_of_the_articles_changes_nothing() {
    let mut pile = articles(&[
        &format!("{BRIDGE} {{P Hale}} and the {{O CSB}} knew on Monday."),
        &format!("{{P Tom Hale}} of the {{O Coastal Safety Board}} knew on Monday. {BRIDGE}"),
        &format!("{ORCHARD} {{P Tom W. Hale}} rang the {{O CSB}} in April."),
    ]);
    let forwards = firsthand::brief(pile.clone());
    pile.reverse();
    let backwards = firsthand::brief(pile);
    assert_eq!(forwards.cast.len(), 2);
    assert_eq!((forwards.cast, forwards.timeline), (backwards.cast, backwards.timeline));
}

#[test]
fn the_subject_of_a_contested_claim_has_a_right_of_reply() {
    let allegation = "Tom Hale took bribes from the bridge builders";
    let told = format!("{BRIDGE} An inspector said {{P Tom Hale}} took bribes from the bridge builders.");
    let denial = "{P Rita Voss}, his spokeswoman, denied that {P Tom Hale} took bribes from the bridge builders.";
    let mut pile = articles(&[&told, &format!("Drivers were warned to expect long queues. {told} {denial}")]);
    for annotated in &mut pile {
        add_statement(annotated, ["An inspector", "said", allegation], "says", json!({"naming": "unnamed"}));
    }
    let spokeswoman = json!({"name": "Rita Voss", "speaks_for": "Tom Hale"});
    add_statement(&mut pile[1], ["Rita Voss", "denied", &format!("that {allegation}")], "denies", spokeswoman);

    let brief = firsthand::brief(pile);
    let [unheard] = &entry(&brief, "Tom Hale").unheard[..] else { panic!("{:#?}", brief.claims) };
    assert_eq!((unheard.articles.concat(), unheard.heard_in.concat()), ("a".into(), "b".into()));
    assert!(entry(&brief, "Rita Voss").unheard.is_empty());
}
