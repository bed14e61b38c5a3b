use tempfile::tempdir;

use crate::room::Room;

const WIRE: &str = "The harbour bridge failed its safety inspection last month, an inspector said.";

/// Opens the form in the row that has some words, and sends one of its choices. Returns what that said would go.
fn remove(room: &Room, row: &str, choice: usize) -> String {
    let list = room.get("articles");
    let at = list.texts("tbody tr").iter().position(|text| text.contains(row)).unwrap();
    let form = room.get(&list.values("tbody .fix", "href")[at]);
    assert_eq!(room.post("remove", &[("numbers", &form.values("[name=numbers]", "value")[choice])]).status, 303);
    form.texts("details").swap_remove(choice)
}

#[test]
fn what_was_chosen_goes_and_no_more() {
    let folder = tempdir().unwrap();
    let rows = ["Orrin Post", "Pell News", "Vale Times"].map(|outlet| format!("7,{outlet},\"{WIRE}\"\n")).concat();
    std::fs::write(folder.path().join("wire.csv"), format!("id,outlet,text\n{rows}")).unwrap();
    for name in ["a.txt", "b.txt"] {
        std::fs::write(folder.path().join(name), "Outlet: Farm Week\nHeadline: Frost\n\nFrost has ruined the harvest.")
            .unwrap();
    }
    let room = Room::open(folder.path(), &["wire.csv", "a.txt", "b.txt"]);
    let outlets = || {
        let mut outlets = room.get("articles").texts("tbody td:nth-child(2)");
        outlets.sort();
        outlets
    };

    assert!(remove(&room, "duplicate", 0).contains("b.txt"));
    assert!(remove(&room, "Pell News", 0).contains("wire.csv, row 3"));
    assert_eq!(outlets(), ["Farm Week", "Orrin Post", "Vale Times"]);
    assert!(remove(&room, "Vale Times", 1).contains("All 2 articles from wire.csv"));
    assert_eq!(outlets(), ["Farm Week"]);
}
