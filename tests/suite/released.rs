//! The commands, flags, JSON keys and CSV columns of the last release, in `tests/released`, are all still there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use crate::program::{Run, demo};

struct Program<'a>(&'a Path);

const CURRENT: &str = env!("CARGO_BIN_EXE_kzdem");

impl Program<'_> {
    fn print(&self, line: &str) -> String {
        let mut command = assert_cmd::Command::new(self.0);
        let run = Run::of(command.args(line.split_whitespace()).write_stdin(demo("corner")));
        assert_eq!(run.code, 0, "{line}: {run:?}");
        run.out
    }

    /// A line for each command, argument, flag, default and allowed value, as `--help` gives them.
    fn flags(&self) -> Vec<String> {
        let help = self.print("--help");
        let listed =
            help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let commands = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let commands = commands.filter(|command| !["", "help"].contains(command));
        let mut lines = Vec::new();
        for command in [""].into_iter().chain(commands) {
            let help = self.print(&format!("{command} --help"));
            let name = format!("kzdem {command}").trim_end().to_owned();
            lines.push(name.clone());
            lines.extend(arguments(&help).iter().map(|argument| format!("{name} {argument}")));
        }
        lines
    }

    /// A line for each key of each kind of JSON line, with the types that it may have.
    fn keys(&self) -> Vec<String> {
        let schema: Value = serde_json::from_str(&self.print("schema")).unwrap();
        let mut keys = BTreeMap::new();
        // Alternatives are only ever added at the end.
        for (at, alternative) in schema["anyOf"].as_array().unwrap().iter().enumerate() {
            let mut kinds =
                "analyze compare race info map theory failure slide-jump practice review".split(' ');
            collect_keys(&schema, alternative, kinds.nth(at).unwrap_or("new"), &mut keys);
        }
        // The schema leaves the names of these figures open.
        for topic in ["wallrun", "wallslide", "slide", "air"] {
            let output: Value = serde_json::from_str(&self.print(&format!("theory {topic} --json"))).unwrap();
            for (key, value) in output["figures"].as_object().unwrap() {
                let kind = if value.is_number() { "number" } else { "null" };
                keys.insert(format!("theory-{topic}.figures.{key}"), BTreeSet::from([kind.to_owned()]));
            }
        }
        keys.iter()
            .map(|(key, types)| format!("{key}: {}", Vec::from_iter(types.clone()).join(" ")))
            .collect()
    }

    /// A line for each table: the command, then its header.
    fn columns(&self) -> Vec<String> {
        let header = |line| format!("{line}: {}", self.print(&format!("{line} -")).lines().next().unwrap());
        ["frames", "analyze --csv", "analyze --csv=jumps", "analyze --csv=demos"].map(header).into()
    }
}

/// The forms and values of each argument in a command's help, without the prose or the names of values.
fn arguments(help: &str) -> Vec<String> {
    let mut entries: Vec<(String, String)> = Vec::new();
    let body = help.lines().skip_while(|line| !["Arguments:", "Options:"].contains(line));
    for line in body.take_while(|line| !line.starts_with("Example")) {
        let text = line.trim_start();
        if line.len() - text.len() <= 6 && text.starts_with(['-', '<', '[']) {
            let (head, prose) = text.split_once("  ").unwrap_or((text, ""));
            entries.push((head.into(), prose.into()));
        } else if let Some((_, prose)) = entries.last_mut() {
            *prose += &format!(" {text}");
        }
    }
    let mut lines = Vec::new();
    for (at, (head, prose)) in entries.iter().enumerate() {
        let (names, value) = head.split_at(head.find(['<', '[']).unwrap_or(head.len()));
        let mut names: Vec<String> =
            names.split([',', ' ']).filter(|name| !name.is_empty()).map(String::from).collect();
        if names.is_empty() {
            names.push(format!("argument{}", at + 1));
        }
        let value: String = value.chars().filter(|letter| "<>[]=.".contains(*letter)).collect();
        lines.extend(names.iter().map(|name| format!("{name} {value}").trim_end().to_owned()));

        let between = |start: &str, end: char| Some(prose.split_once(start)?.1.split(end).next()?.to_owned());
        let inline = between("[possible values: ", ']').unwrap_or_default();
        let listed = between("Possible values:", '[').unwrap_or_default();
        let listed = listed.split(" - ").skip(1).filter_map(|choice| choice.split([':', ' ']).next());
        let name = names.last().unwrap();
        let choices = inline.split(", ").chain(listed).filter(|choice| !choice.is_empty());
        lines.extend(choices.map(|choice| format!("{name} may be {choice}")));
        let default = between("[default: ", ']').filter(|default| !default.contains(' '));
        lines.extend(default.map(|default| format!("{name} defaults to {default}")));
    }
    lines
}

fn collect_keys(schema: &Value, node: &Value, path: &str, keys: &mut BTreeMap<String, BTreeSet<String>>) {
    let list = |key: &str| node[key].as_array().into_iter().flatten();
    let referred = node["$ref"].as_str().and_then(|pointer| schema.pointer(&pointer[1..]));
    for other in referred.into_iter().chain(list("anyOf")).chain(list("oneOf")).chain(list("allOf")) {
        collect_keys(schema, other, path, keys);
    }
    let types = list("type").chain([&node["type"]]).filter_map(Value::as_str);
    keys.entry(path.into()).or_default().extend(types.map(String::from));
    for (key, property) in node["properties"].as_object().into_iter().flatten() {
        let path = format!("{path}.{key}");
        collect_keys(schema, property, &path, keys);
        if !list("required").any(|required| required == key) {
            keys.entry(path).or_default().insert("absent".into());
        }
    }
    if node["items"].is_object() {
        collect_keys(schema, &node["items"], &format!("{path}[]"), keys);
    }
}

fn snapshot(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

/// Each line of the snapshot must be kept by some line of the current program.
#[track_caller]
fn assert_kept(name: &str, current: &[String], keeps: fn(&str, &str) -> bool) {
    let released = std::fs::read_to_string(snapshot(name)).unwrap();
    let broken = released.lines().filter(|old| !current.iter().any(|new| keeps(new, old)));
    let broken: Vec<&str> = broken.collect();
    assert!(!released.is_empty() && broken.is_empty(), "released, and now gone or changed: {broken:#?}");
}

#[test]
fn every_released_command_and_flag_is_there() {
    assert_kept("flags.txt", &Program(CURRENT.as_ref()).flags(), |new, old| new == old);
}

/// Keys that were never null, and now are where their value is not known. The changelog tells of each.
fn may_now_be_null(key: &str) -> bool {
    let of_contacts = ["analyze.contacts[].", "race.shared_contacts[][].", "compare.comparisons[]."];
    let of_contact = of_contacts.iter().find_map(|list| key.strip_prefix(list));
    let of_ends = ["entry_speed", "entry_speed_3d", "entry_loss", "exit_speed", "exit_speed_3d", "exit_vz"];
    let of_practice = key.strip_prefix("analyze.practice[].");
    of_contact.is_some_and(|name| of_ends.contains(&name) || ["height_gain", "optimum"].contains(&name))
        || of_practice.is_some_and(|name| ["best", "best_contact", "median", "spread"].contains(&name))
        || key == "analyze.jumps[].distance"
        || key.ends_with("demo.network_protocol")
}

#[test]
fn every_released_json_key_is_there_with_no_new_type() {
    assert_kept("json.txt", &Program(CURRENT.as_ref()).keys(), |new, old| {
        let [(new_key, new_types), (old_key, old_types)] =
            [new, old].map(|line| line.split_once(':').unwrap());
        let is_kept = |kind| old_types.contains(kind) || kind == "null" && may_now_be_null(old_key);
        new_key == old_key && new_types.split_whitespace().all(is_kept)
    });
}

#[test]
fn every_released_csv_column_is_in_its_place() {
    assert_kept("csv.txt", &Program(CURRENT.as_ref()).columns(), |new, old| {
        format!("{new},").starts_with(&format!("{old},"))
    });
}

#[test]
#[ignore = "writes the snapshots, from the program that KZDEM_RELEASED names"]
fn write_snapshots() {
    let path = std::env::var_os("KZDEM_RELEASED").expect("KZDEM_RELEASED is not set");
    let program = Program(path.as_ref());
    for (name, lines) in
        [("flags.txt", program.flags()), ("json.txt", program.keys()), ("csv.txt", program.columns())]
    {
        std::fs::write(snapshot(name), lines.join("\n") + "\n").unwrap();
    }
}
