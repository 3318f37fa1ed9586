//! Files as players have them, each with its result in `cases/expected.json`.

use std::{fs, path::Path};

use othello::{
    Color,
    records::{Database, Format, Query, Reader, Record},
};
use serde_json::{Value, json};

#[test]
fn each_case_gives_its_expected_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records/cases");
    let cases: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name != "expected.json" && !name.starts_with('.')).collect();
    assert_eq!(names.len(), cases.as_object().unwrap().len());
    for name in names {
        let (expected, items) = (&cases[&name], Reader::open(folder.join(&name)).unwrap().collect::<Vec<_>>());
        let records: Vec<&Record> = items.iter().flatten().collect();
        let errors: Vec<String> = items.iter().filter_map(|item| Some(item.as_ref().err()?.to_string())).collect();
        if let Some(words) = expected["refusal"].as_str() {
            let names_it = |error: &String| error.contains(words) && !error.contains("not a file");
            assert!(records.is_empty() && matches!(&errors[..], [error] if names_it(error)), "{name}: {errors:?}");
            continue;
        }
        assert_eq!(errors.len() as u64, expected["errors"].as_u64().unwrap_or(0), "{name}: {errors:?}");
        let each = |part: fn(&Record) -> Value| Value::from_iter(records.iter().map(|record| part(record)));
        let found = json!({
            "games": each(|record| json!(record.game().transcript().to_string())),
            "positions": each(|record| json!(record.game().position().to_string())),
            "players": each(|record| json!([record.black(), record.white()])),
            "winners": each(|record| json!(record.result().and_then(|result| Some(result.winner()?.to_string())))),
            "events": each(|record| json!(record.tag("Event"))),
            "years": each(|record| json!(year(record))),
            "comments": each(|record| (0..60).filter_map(|ply| Some((ply.to_string(), record.comment(ply)?))).collect()),
            "margins_if_any": each(margin),
            "errors": errors.len(),
        });
        for (part, value) in expected.as_object().unwrap() {
            match part.as_str() {
                "may_ask" => {}
                "kept" => {
                    let text = records[0].to_text(Format::from_path(&name).unwrap()).unwrap();
                    assert!(
                        value.as_array().unwrap().iter().all(|kept| text.contains(kept.as_str().unwrap())),
                        "{text}"
                    );
                }
                _ => assert_eq!(&found[part], value, "{name}"),
            }
        }
    }
}

fn year(record: &Record) -> Option<u16> {
    let database = Database::from_iter([record.clone()]);
    (1900..2100).find(|&year| !database.games(&Query::new().years(year..=year)).is_empty())
}

/// A record that states no margin has its board's.
fn margin(record: &Record) -> Value {
    let stated = record.result().and_then(|result| result.margin(Color::Black));
    let counted = Database::from_iter([record.clone()]).results().mean_margin();
    json!(stated.or(counted).map(|margin| margin as i32))
}
