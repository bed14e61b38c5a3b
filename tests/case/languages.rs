//! An article that is not analysed gives no finding, and that is said wherever it is added, listed or counted.

use super::*;

const SPANISH: &str = "El puente del puerto no superó la inspección de seguridad del mes pasado, según dos fuentes que \
                       leyeron el informe y pidieron no ser identificadas porque todavía no se ha publicado.";

#[test]
fn it_is_in_no_count_and_is_marked_everywhere() {
    let desk = Desk::new();
    desk.write_lines("pile.jsonl", &[ledger(), json!({"id": "diario", "outlet": "El Diario", "text": SPANISH})]);
    desk.assert_fails(&["add", CASE, "pile.jsonl"], 0, "line 2: not in English (spa), so it is not analysed");
    assert!(desk.run(&["articles", CASE]).contains("no: not in English"));

    let shown = desk.run(&["brief", CASE]);
    let (_, its_story) = shown.split_once("EL PUENTE").unwrap();
    let its_story = its_story.split("\n\n").next().unwrap();
    assert!(its_story.contains("Not analysed") && !its_story.contains("own reporting"), "{its_story}");

    let rows = desk.json(&["sources", CASE, "--by", "outlet"]);
    assert_eq!(
        [&rows[1]["with_copies"]["articles"], &rows[1]["with_copies"]["not_analysed"]],
        [&json!([]), &json!(["diario"])]
    );
    assert!(desk.run(&["sources", CASE, "--by", "outlet", "--csv"]).contains("El Diario,0,,,,,,,,,,1\n"));
    let exported = desk.run(&["export", CASE, "--table", "articles"]);
    assert!(exported.lines().any(|row| row.starts_with("diario") && row.ends_with(",no,")), "{exported}");
}
