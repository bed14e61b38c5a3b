//! A desk's own sources: one interview as several programs save it, and a post.

use super::*;

const VTT: &str = "WEBVTT\n\n1\n00:00:02.000 --> 00:00:05.000\n<v Ana Ruiz>Will you close the pier?\n\n\
    2\n00:01:06.000 --> 00:01:09.000\n<v Ida Voss>We will, um, close the north pier\n\n\
    3\n00:01:09.000 --> 00:01:12.000\n<v Ida Voss>before the winter storms.\n";
const SRT: &str = "1\n00:00:02,000 --> 00:00:05,000\nAna Ruiz: Will you close the pier?\n\n\
    2\n00:01:06,000 --> 00:01:09,000\nIda Voss: We will, um, close the north pier\n\n\
    3\n00:01:09,000 --> 00:01:12,000\nbefore the winter storms.\n";
const OTTER: &str = "Ana Ruiz  0:02\nWill you close the pier?\n\n\
    Ida Voss  1:06\nWe will, um, close the north pier before the winter storms.\n\nTranscribed by https://otter.ai\n";
const ZOOM: &str = "[Ana Ruiz] 14:00:02\nWill you close the pier?\n\n\
    [Ida Voss] 14:01:06\nWe will, um, close the north pier\n\n[Ida Voss] 14:01:09\nbefore the winter storms.\n";
const TYPED: &str = "Ana Ruiz: Will you close the pier?\nIda Voss: We will, um, close the north pier before the winter storms.\n\
    Ana Ruiz: Thank you.\n";
const POST: &str =
    "Ida Voss\n@idavoss\nWe will close the north pier before the winter storms.\n9:14 AM · Mar 4, 2024\n";

fn read(content: &str) -> Brief {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("source"), content).unwrap();
    brief(annotate_all(firsthand::read([folder.path()], &Default::default()).map(Result::unwrap)))
}

#[test]
fn a_quotation_runs_across_cues_and_has_its_speaker_and_timecode() {
    let quoted = |speaker| format!("“We will close the north pier before the winter storms,” {speaker} said.");
    let times = [Some("00:01:06"), Some("00:01:06"), Some("1:06"), Some("14:01:06"), None, None];
    for (content, time) in [VTT, SRT, OTTER, ZOOM, TYPED, POST].into_iter().zip(times) {
        let source = read(content);
        let right = findings_in(&quoted("Ida Voss"), &source);
        let right: Vec<_> = right.iter().map(|it| (it.verdict, it.timecode.as_deref())).collect();
        assert_eq!(right, [(Verdict::AsWritten, time)], "{content}");
        assert_eq!(faults_in(&quoted("Ana Ruiz"), &source)[0].verdict, Verdict::WrongSpeaker, "{content}");
    }
}

#[test]
fn a_post_has_its_author_and_day() {
    let article = &read(POST).articles[0].article;
    assert_eq!((&*article.authors[0], article.date.as_deref()), ("Ida Voss", Some("2024-03-04")));
}
