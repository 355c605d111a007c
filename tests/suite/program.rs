//! Runs the program in a folder of its own.

use std::path::{Path, PathBuf};

use kzdem_simulate::{Recorder, Scene};
use serde_json::Value;

pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn demo(scene: &str) -> Vec<u8> {
    named_demo(scene, "kzdem_stage", b"simulated")
}

pub fn named_demo(scene: &str, map: &str, player: &[u8]) -> Vec<u8> {
    let recorder = Recorder { map: map.into(), player: player.into(), ..Recorder::default() };
    recorder.record(&Scene::named(scene).unwrap().play())
}

pub fn map(scene: &str) -> Vec<u8> {
    Scene::named(scene).unwrap().play().bsp().into()
}

impl Desk {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, bytes)| desk.put(name, bytes));
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: impl AsRef<Path>, bytes: &[u8]) {
        std::fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn get(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).expect(name)
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<_> = self
            .path(folder)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_kzdem"));
        command.current_dir(self.0.path());
        command
    }

    /// `line` is split at spaces.
    pub fn run(&self, line: &str) -> Run {
        Run::of(self.command().args(line.split(' ')))
    }
}

impl Run {
    pub fn of(command: &mut assert_cmd::Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        Self { code: output.status.code().unwrap(), out, err }
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!((self.code, self.out.lines().count()), (0, 1), "{self:?}");
        self.lines().remove(0)
    }

    #[track_caller]
    pub fn says(&self, code: i32, words: &[&str]) {
        assert!(
            self.code == code && words.iter().all(|word| self.out.contains(word) || self.err.contains(word)),
            "{words:?} in {self:#?}"
        );
    }
}
