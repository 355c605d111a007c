//! The catalogues agree with each other, and with the workspace's source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use kzdem_report::Language;
use regex_lite::Regex;
use walkdir::{DirEntry, WalkDir};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

type Names = BTreeSet<String>;

/// What a message holds.
#[derive(Default)]
struct Definition {
    topic: String,
    variables: Names,
    /// The other messages that it quotes.
    quoted: Names,
    /// The plural categories of each choice that has any.
    plurals: Vec<Names>,
}

impl Definition {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => _ = self.quoted.insert(id.name.into()),
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            let mut keys = Names::new();
            for variant in variants {
                self.read_pattern(&variant.value);
                if let VariantKey::Identifier { name } = variant.key {
                    keys.insert(name.into());
                }
            }
            if keys.contains("one") {
                self.plurals.push(keys);
            }
        }
    }
}

fn definitions(language: Language) -> BTreeMap<String, Definition> {
    let mut definitions = BTreeMap::new();
    for file in fs::read_dir(Path::new(PACKAGE).join("locales").join(language.code())).unwrap() {
        let path = file.unwrap().path();
        let topic = path.file_stem().unwrap().to_str().unwrap();
        let source = language.catalogue(topic).unwrap_or_else(|| panic!("{topic} is not among the TOPICS"));
        let resource = fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let mut definition = Definition { topic: topic.into(), ..Definition::default() };
            definition.read_pattern(&message.value.unwrap_or_else(|| panic!("{id} is empty in {language}")));
            assert!(definitions.insert(id.into(), definition).is_none(), "{id} is twice in {language}");
        }
    }
    definitions
}

/// The path and text of the product's own Rust, scripts and pages.
fn sources() -> Vec<(String, String)> {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_foreign = ["target", "node_modules", "dist", "pkg", "vendor", "tests"].contains(&&*name);
        entry.depth() == 0 || !(is_foreign || name.starts_with('.') || name.contains(".min."))
    };
    let is_source = |entry: &DirEntry| {
        let ending = entry.path().extension().unwrap_or_default();
        ["rs", "js", "mjs", "ts", "tsx", "html"].iter().any(|known| ending == *known)
    };
    let entries = WalkDir::new(Path::new(PACKAGE).join("../..")).into_iter().filter_entry(is_ours);
    let read =
        |entry: DirEntry| (entry.path().display().to_string(), fs::read_to_string(entry.path()).unwrap());
    entries.map(Result::unwrap).filter(is_source).map(read).collect()
}

/// The names of a macro's arguments, given the text that follows its id.
fn argument_names(rest: &str) -> Names {
    let mut names = Names::new();
    let mut depth = 0;
    let mut is_quoted = false;
    for (at, letter) in rest.char_indices() {
        match letter {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let mut words = rest[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_');
                names.extend(words.next().filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    names
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = definitions(Language::English);
    let mut faults = Vec::new();
    for &language in Language::ALL {
        let translated = definitions(language);
        for id in english.keys().chain(translated.keys()).collect::<BTreeSet<_>>() {
            match (english.get(id), translated.get(id)) {
                (Some(original), Some(translation)) => {
                    if (&original.topic, &original.variables) != (&translation.topic, &translation.variables)
                    {
                        faults.push(format!("{id} has other variables or another file in {language}"));
                    }
                    let unknown =
                        translation.quoted.iter().filter(|quoted| !translated.contains_key(*quoted));
                    faults.extend(
                        unknown.map(|quoted| format!("{id} quotes the unknown {quoted} in {language}")),
                    );
                }
                (None, _) => faults.push(format!("{id} is in {language} but not in en")),
                (_, None) => faults.push(format!("{id} is missing from {language}")),
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn russian_plurals_have_three_forms() {
    let is_whole = |keys: &Names| keys.contains("few") && (keys.contains("many") || keys.contains("other"));
    let russian = definitions(Language::Russian);
    let faulty = russian.iter().filter(|(_, definition)| !definition.plurals.iter().all(is_whole));
    assert_none(&faulty.map(|(id, _)| format!("{id} needs one, few and many")).collect::<Vec<_>>());
}

/// Rust says a message with `say!` or `message!`, a script with `say("id")`, and a page with `data-say="id"`.
#[test]
fn the_source_says_every_message_and_no_other() {
    let english = definitions(Language::English);
    let in_rust = Regex::new(r#"\b(?:say!\(\s*[^,"]+,|message!\()\s*"([^"]+)""#).unwrap();
    let in_page = Regex::new(r#"(?:\bsay\(\s*|data-say[a-z-]*=)["']([a-z][a-z0-9-]*)["']"#).unwrap();
    let mut faults = Vec::new();
    let mut used: Names = english.values().flat_map(|definition| definition.quoted.clone()).collect();
    for (path, text) in sources() {
        let is_rust = path.ends_with(".rs");
        for found in if is_rust { &in_rust } else { &in_page }.captures_iter(&text) {
            let id = &found[1];
            let given = || argument_names(&text[found.get(0).unwrap().end()..]);
            match english.get(id) {
                None => faults.push(format!("{path} says {id}, which is not defined")),
                Some(definition) if is_rust && given() != definition.variables => {
                    faults.push(format!("{path} gives {id} {:?}, not {:?}", given(), definition.variables));
                }
                Some(_) => _ = used.insert(id.to_owned()),
            }
        }
        if !is_rust {
            // A script may also keep ids in a table.
            used.extend(text.split(['"', '\'']).filter(|word| english.contains_key(*word)).map(String::from));
        }
    }
    faults.extend(english.keys().filter(|id| !used.contains(*id)).map(|id| format!("{id} is never said")));
    assert_none(&faults);
}
