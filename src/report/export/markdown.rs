//! A report, or one table, in Markdown. Whatever comes from an article stays text.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::sheet::Sheet;
use super::view::View;
use crate::findings::{Amendment, Claim, Drift, Passage, Position, Stance};
use crate::id::json_name;
use crate::report::escaping::{linked, plain};
use crate::report::origins;
use crate::text::counted;

pub(super) fn write_table(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let mut write_row = |cells: Vec<String>| writeln!(out, "| {} |", cells.join(" | "));
    write_row(sheet.columns.iter().map(|column| column.name.to_owned()).collect())?;
    write_row(vec!["---".to_owned(); sheet.columns.len()])?;
    (0..sheet.rows).try_for_each(|row| {
        write_row(sheet.columns.iter().map(|column| plain(&column.values.spelled(row).unwrap_or_default())).collect())
    })
}

pub(super) fn write_report(view: &View, out: &mut impl Write) -> io::Result<()> {
    let claims = grouped(view.claims(), |claim| &claim.story);
    let changes = grouped(view.changes(), |drift| &drift.story);
    let events = grouped(view.events(), |event| &event.story);
    let missing = grouped(view.missing(), |report| &report.story);
    let articles = grouped(view.articles(), |traced| &traced.story);

    writeln!(out, "# Who says what\n\nOrigins are counted among the articles given.")?;
    for story in view.brief.stories.iter().filter(|story| articles.contains_key(story.id.as_str())) {
        let id = story.id.as_str();
        writeln!(out, "\n## {}", plain(&story.title))?;
        claims.get(id).into_iter().flatten().try_for_each(|claim| write_claim(view, claim, out))?;
        write_list(out, "### Changed on the way", changes.get(id), |drift| change(view, drift))?;
        write_list(out, "### Timeline", events.get(id), |event| {
            let told_in = event.accounts.first().map_or_else(String::new, |it| citation(view, &it.passage.article));
            format!("**{}**: {} ({told_in})", plain(&event.when), plain(&event.text))
        })?;
        write_list(out, "### Credited, and not among the articles", missing.get(id), |report| {
            format!(
                "{}, by {}",
                linked(&report.outlet, report.url.as_deref()),
                counted(report.credited_by.len(), "article")
            )
        })?;
        write_list(out, "### Articles", articles.get(id), |traced| {
            let title = traced.article.title.as_ref().map_or_else(String::new, |title| format!(": {}", plain(title)));
            let title = if traced.is_analysed() { title } else { title + " (not in English, and not analysed)" };
            format!("{}{title}{}", citation(view, &traced.article.id), confirmation(view, &traced.confirmed_by))
        })?;
    }
    write_list(out, "## Notes", Some(&view.notes()).filter(|notes| !notes.is_empty()), |note| {
        let claim = view.claim(note.claim.as_deref()).map(|claim| claim.text.as_str());
        let voice = view.voice(note.voice.as_deref()).map(|voice| voice.label());
        let words = claim.or(voice).or(note.person.as_deref()).or(view.noted(note).map(|said| said.text()));
        let subject =
            words.map(|words| format!("“{}”", plain(words))).or(note.article.as_ref().map(|id| citation(view, id)));
        let about = subject.map_or_else(String::new, |subject| format!(", on {subject}"));
        format!("{}{about}: {}", plain(&note.author), plain(&note.text))
    })
}

fn grouped<'a, T>(items: Vec<&'a T>, story: impl Fn(&'a T) -> &'a String) -> FxHashMap<&'a str, Vec<&'a T>> {
    let mut groups: FxHashMap<&str, Vec<&T>> = FxHashMap::default();
    items.into_iter().for_each(|item| groups.entry(story(item)).or_default().push(item));
    groups
}

fn write_list<T>(
    out: &mut impl Write,
    heading: &str,
    items: Option<&Vec<T>>,
    line: impl Fn(&T) -> String,
) -> io::Result<()> {
    let Some(items) = items else { return Ok(()) };
    writeln!(out, "\n{heading}\n")?;
    items.iter().try_for_each(|item| writeln!(out, "- {}", line(item)))
}

fn write_claim(view: &View, claim: &Claim, out: &mut impl Write) -> io::Result<()> {
    let origins = origins::in_words(claim);
    let (articles, own) = (counted(claim.articles.len(), "article"), claim.own_reports.len());
    writeln!(out, "\n### {}\n", plain(&claim.text))?;
    writeln!(out, "{articles} · {own} with own reporting · {origins}{}\n", confirmation(view, &claim.confirmed_by))?;
    writeln!(out, "{}\n", plain(&claim.reason))?;
    for position in &claim.positions {
        write_item(view, &stand(view, position), position.passages.first(), out)?;
    }
    if let Some(passage) = claim.narrated.first() {
        let articles = counted(Passage::articles(&claim.narrated).len(), "article");
        write_item(view, &format!("**stated** without a source in {articles}"), Some(passage), out)?;
    }
    claim.may_answer.iter().try_for_each(|passage| write_item(view, "**unsure**: may answer this", Some(passage), out))
}

fn write_item(view: &View, line: &str, passage: Option<&Passage>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "- {line}")?;
    let Some(passage) = passage else { return Ok(()) };
    writeln!(out, "  > {} ({})", plain(view.brief.quote(passage)), citation(view, &passage.article))
}

fn stand(view: &View, position: &Position) -> String {
    let voice = view.voice(position.voice.as_deref());
    let mut remarks = vec![format!("in {}", counted(position.articles.len(), "article"))];
    remarks.extend(voice.and_then(|voice| voice.via.as_ref()).map(|outlet| format!("via {}", plain(outlet))));
    remarks.extend(position.explanation());
    remarks.extend(position.hedged.then(|| "hedged".to_owned()));
    let left_out = position.left_out_by.len();
    remarks.extend((left_out > 0).then(|| format!("left out by {}", counted(left_out, "retelling"))));
    let label = voice.map_or("an unspecified source", |voice| voice.label());
    let confirmed = voice.map_or_else(String::new, |voice| confirmation(view, &voice.confirmed_by));
    let verb = if position.stance == Stance::Asserts && !position.is_counted() {
        "also".to_owned()
    } else {
        json_name(position.stance)
    };
    format!("**{verb}** {} ({}){confirmed}", plain(label), remarks.join("; "))
}

fn change(view: &View, drift: &Drift) -> String {
    let quoted =
        |passage: &Passage| format!("“{}” ({})", plain(view.brief.quote(passage)), citation(view, &passage.article));
    if let Some(Amendment { summary, still_in, .. }) = &drift.amendment {
        let stale: Vec<String> = Passage::articles(still_in).iter().map(|id| citation(view, id)).collect();
        let stale = if stale.is_empty() { String::new() } else { format!(". Still in {}", stale.join("; ")) };
        return format!("**{}** {}{stale}", citation(view, &drift.passage.article), plain(summary));
    }
    let (kind, now) = (json_name(drift.kind), quoted(&drift.passage));
    match &drift.was {
        Some(was) => format!("**{kind}** {} became {now}", quoted(was)),
        None => {
            let by: Vec<String> = drift.omitted_by.iter().map(|id| citation(view, id)).collect();
            format!("**{kind}** {now} is left out by {}", by.join("; "))
        }
    }
}

fn confirmation(view: &View, corrections: &[u32]) -> String {
    view.confirmers(corrections).map_or_else(String::new, |people| format!(" · confirmed by {}", plain(&people)))
}

fn citation(view: &View, id: &str) -> String {
    let Some(article) = view.brief.article(id).map(|traced| &traced.article) else { return plain(id) };
    let name = linked(article.outlet.as_deref().unwrap_or(id), article.url.as_deref());
    let day = article.day();
    day.map_or_else(|| name.clone(), |day| format!("{name}, {}", plain(day)))
}
