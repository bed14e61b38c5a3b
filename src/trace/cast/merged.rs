//! Names that a person has merged are one everywhere, under the name that they picked.

use rustc_hash::FxHashSet;

use crate::findings::{Brief, CastMember};
use crate::text::name_key;

impl CastMember {
    /// In an article's spelling, if one has it.
    pub(super) fn go_by(&mut self, picked: &str) {
        let name = self.names().find(|name| name_key(name) == name_key(picked)).unwrap_or(picked).to_owned();
        self.aliases.insert(0, std::mem::replace(&mut self.name, name));
        self.aliases.retain(|alias| *alias != self.name);
        self.merged = true;
    }
}

pub(in crate::trace) fn spread_merged_names(brief: &mut Brief) {
    let merged: Vec<CastMember> = brief.cast.iter().filter(|member| member.merged).cloned().collect();
    for member in &merged {
        let mut former: FxHashSet<String> = FxHashSet::default();
        for said in &member.said {
            let Some(article) = brief.position(&said.article) else { continue };
            let statements = brief.articles[article].annotated.statements.iter_mut();
            let names = statements.filter(|it| it.extent() == said.span).flat_map(|it| &mut it.statement.speaker.name);
            former.extend(names.map(|name| std::mem::replace(name, member.name.clone())));
        }
        // A spokesperson's voice may be their body's, which keeps its name.
        let voices = brief.voices.iter_mut().filter(|voice| member.voices.contains(&voice.id));
        let names = voices.flat_map(|voice| &mut voice.name).filter(|name| former.contains(*name));
        names.for_each(|name| name.clone_from(&member.name));

        let statements = brief.articles.iter_mut().flat_map(|traced| &mut traced.annotated.statements);
        let principals = statements.flat_map(|it| &mut it.statement.speaker.speaks_for);
        let principals = principals.chain(brief.voices.iter_mut().flat_map(|voice| &mut voice.speaks_for));
        principals.filter(|name| member.bears(name)).for_each(|name| name.clone_from(&member.name));
    }
}
