//! Right of reply: who is the subject of a contested claim, and which articles carry it without hearing from them.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::findings::{Brief, CastMember, Claim, Naming, Passage, Stance, TracedArticle, Unheard};
use crate::text::Span;

/// For each article, the members of the cast that it names, by their indices.
type Mentions<'a> = FxHashMap<&'a str, Vec<(Span, usize)>>;

/// Each unheard member's index, in the order of the claims.
pub(super) fn find(brief: &Brief, claims: &[Claim]) -> Vec<(usize, Unheard)> {
    let contested: Vec<&Claim> = claims.iter().filter(|claim| claim.contested).collect();
    let mut mentions: Mentions = contested.iter().flat_map(|it| &it.articles).map(|id| (&**id, Vec::new())).collect();
    for (index, member) in brief.cast.iter().enumerate().filter(|_| !contested.is_empty()) {
        for mention in &member.mentions {
            mentions.get_mut(&*mention.article).into_iter().for_each(|named| named.push((mention.span, index)));
        }
    }
    let mut found = Vec::new();
    for claim in contested {
        let story = brief.stories.iter().filter(|story| story.id == claim.story).flat_map(|story| &story.articles);
        for subject in subjects(brief, claim, &mentions) {
            let hears = |id: &&String| brief.article(id).is_some_and(|traced| hears(traced, &brief.cast[subject]));
            let articles: Vec<String> = claim.articles.iter().filter(|id| !hears(id)).cloned().collect();
            if !articles.is_empty() {
                let heard_in = story.clone().filter(hears).cloned().collect();
                found.push((subject, Unheard { claim: claim.id.clone(), articles, heard_in }));
            }
        }
    }
    found
}

/// Those whom its wording names, or half of the sentences that assert it, but for its sources and the outlets.
fn subjects(brief: &Brief, claim: &Claim, mentions: &Mentions) -> Vec<usize> {
    let asserting = || claim.positions.iter().filter(|position| position.stance == Stance::Asserts);
    let passages: Vec<&Passage> = asserting().flat_map(|position| &position.passages).chain(&claim.narrated).collect();
    let mut naming: BTreeMap<usize, usize> = BTreeMap::new();
    for passage in &passages {
        let here =
            mentions.get(&*passage.article).into_iter().flatten().filter(|(span, _)| span.overlaps(passage.span));
        let named: BTreeSet<usize> = here.map(|&(_, member)| member).collect();
        named.into_iter().for_each(|member| *naming.entry(member).or_default() += 1);
    }
    let articles = || claim.articles.iter().filter_map(|id| brief.article(id));
    let is_subject = |&(member, count): &(usize, usize)| {
        let member = &brief.cast[member];
        let is_worded = member.names().any(|name| claim.text.contains(name));
        let is_a_source = asserting().filter_map(|it| it.voice.as_ref()).any(|voice| member.voices.contains(voice));
        (is_worded || 2 * count >= passages.len()) && !is_a_source && !articles().any(|it| has_as_outlet(it, member))
    };
    naming.into_iter().filter(is_subject).map(|(member, _)| member).collect()
}

fn has_as_outlet(traced: &TracedArticle, member: &CastMember) -> bool {
    let speaking = traced.statements.iter().filter(|statement| statement.speaker.naming == Naming::Outlet);
    let stated =
        speaking.filter_map(|it| it.speaker.name.as_ref()).chain(traced.statements.iter().flat_map(|it| &it.via));
    let mut outlets = stated.chain(traced.credits.iter().map(|credit| &credit.outlet)).chain(&traced.article.outlet);
    outlets.any(|outlet| member.names().any(|name| name == outlet))
}

/// Whether an article has a word or a refusal from a member, or from anyone who speaks for it.
fn hears(traced: &TracedArticle, member: &CastMember) -> bool {
    let mut principals = traced.statements.iter().filter_map(|statement| statement.speaker.speaks_for.as_deref());
    member.said.iter().any(|passage| passage.article == traced.article.id)
        || principals.any(|principal| member.answers_to(principal))
}
