//! Short names for articles, by which a reader can tell them apart.

use std::path::Path;

use rustc_hash::FxHashMap;

use crate::article::Article;
use crate::findings::Brief;

pub(crate) struct Labels<'a>(FxHashMap<&'a str, String>);

impl<'a> Labels<'a> {
    /// Each article gets the first of these that no other has: its outlet, that with its date, its file's name, its id.
    pub(crate) fn new(brief: &'a Brief) -> Self {
        let choices: Vec<_> =
            brief.counted_articles().map(|traced| (traced.article.id.as_str(), choices(&traced.article))).collect();
        let mut bearers: FxHashMap<&str, usize> = FxHashMap::default();
        choices.iter().flat_map(|(_, own)| own).for_each(|label| *bearers.entry(label).or_default() += 1);
        let unique = |own: &[String]| own.iter().find(|label| bearers[label.as_str()] == 1).cloned();
        Labels(choices.iter().filter_map(|(id, own)| Some((*id, unique(own)?))).collect())
    }

    pub(crate) fn of<'b>(&'b self, id: &'b str) -> &'b str {
        self.0.get(id).map_or(id, String::as_str)
    }
}

fn choices(article: &Article) -> Vec<String> {
    let day = article.day();
    let with_day = article.outlet.as_ref().zip(day).map(|(outlet, day)| format!("{outlet}, {day}"));
    let file = Path::new(&article.file).file_name().map(|name| name.to_string_lossy().into_owned());
    let with_id = article.outlet.as_ref().map(|outlet| format!("{outlet}, {}", article.id));
    [article.outlet.clone(), with_day, file, with_id].into_iter().flatten().collect()
}
