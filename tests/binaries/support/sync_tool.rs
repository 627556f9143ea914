//! A model of a sync tool. It knows only files: it carries each version of one to the other
//! machines when it is told to, and of two that crossed, the one that was written later wins.

use super::Sandbox;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// One version of a file. A test may `tag` it with what its writer knew.
#[derive(Clone)]
pub struct File<T> {
    /// None for a deletion.
    bytes: Option<Vec<u8>>,
    /// How often each machine has changed it.
    edits: Vec<u32>,
    written: usize,
    pub tag: T,
}

pub struct SyncTool<'a, T = ()> {
    machines: Vec<&'a Sandbox>,
    /// Under each installation's root.
    folder: &'static str,
    /// Whether the loser of a conflict becomes a conflict copy, or is dropped.
    pub keeps_losers: bool,
    pub files: Vec<BTreeMap<PathBuf, File<T>>>,
    /// Each with the machine that it is for.
    pub on_the_way: Vec<(usize, PathBuf, File<T>)>,
    writes: usize,
}

/// By their paths under `root`, without sockets and files that are half written.
fn read_all(root: &Path, folder: &Path, files: &mut BTreeMap<PathBuf, Vec<u8>>) {
    for entry in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
        let path = folder.join(entry.file_name());
        if entry.path().is_dir() {
            read_all(root, &path, files);
        } else if entry.path().is_file() && !path.to_string_lossy().contains("-writing-") {
            files.extend(fs::read(entry.path()).map(|bytes| (path, bytes)));
        }
    }
}

impl<'a, T: Clone> SyncTool<'a, T> {
    pub fn of(folder: &'static str, machines: impl IntoIterator<Item = &'a Sandbox>) -> Self {
        let machines: Vec<_> = machines.into_iter().collect();
        let files = vec![BTreeMap::new(); machines.len()];
        Self { machines, folder, keeps_losers: true, files, on_the_way: vec![], writes: 0 }
    }

    /// Sends off whatever has changed on a machine, and says how many files that is.
    pub fn scan(&mut self, machine: usize, tag: &T) -> usize {
        let mut on_disk = BTreeMap::new();
        read_all(&self.machines[machine].root, Path::new(self.folder), &mut on_disk);

        let mut paths: Vec<_> = on_disk.keys().chain(self.files[machine].keys()).cloned().collect();
        paths.sort();
        paths.dedup();
        paths.retain(|path| {
            self.files[machine].get(path).and_then(|it| it.bytes.as_ref()) != on_disk.get(path)
        });
        for path in &paths {
            self.send(machine, path, on_disk.remove(path), tag.clone());
        }
        paths.len()
    }

    fn send(&mut self, from: usize, path: &Path, bytes: Option<Vec<u8>>, tag: T) {
        let known = self.files[from].get(path).map(|it| it.edits.clone());
        let mut edits = known.unwrap_or_else(|| vec![0; self.machines.len()]);
        edits[from] += 1;
        self.writes += 1;

        let file = File { bytes, edits, written: self.writes, tag };
        for to in (0..self.machines.len()).filter(|to| *to != from) {
            self.on_the_way.push((to, path.into(), file.clone()));
        }
        self.files[from].insert(path.into(), file);
    }

    /// Delivers one of the files that are on the way, and says to which machine.
    pub fn deliver(&mut self, index: usize) -> usize {
        let (to, path, mut file) = self.on_the_way.remove(index);
        if let Some(ours) = self.files[to].get_mut(&path) {
            let covers =
                |a: &File<T>, b: &File<T>| a.edits.iter().zip(&b.edits).all(|(a, b)| a >= b);
            let have_crossed = !covers(&file, ours) && !covers(ours, &file);
            let rank = |it: &File<T>| (it.bytes.is_some(), it.written);
            let wins = if have_crossed { rank(&file) > rank(ours) } else { !covers(ours, &file) };

            ours.edits = ours.edits.iter().zip(&file.edits).map(|(a, b)| *a.max(b)).collect();
            file.edits = ours.edits.clone();
            if !wins {
                return to;
            }
            let loser = ours.clone();
            if have_crossed
                && self.keeps_losers
                && loser.bytes.is_some()
                && loser.bytes != file.bytes
            {
                self.keep_as_a_conflict_copy(to, &path, loser);
            }
        }

        self.put(to, &path, file.bytes.as_deref());
        self.files[to].insert(path, file);
        to
    }

    fn keep_as_a_conflict_copy(&mut self, on: usize, path: &Path, loser: File<T>) {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let copy = path.with_extension(format!("sync-conflict-{}-M{on}.{ending}", self.writes));
        self.put(on, &copy, loser.bytes.as_deref());
        self.send(on, &copy, loser.bytes, loser.tag);
    }

    fn put(&self, on: usize, path: &Path, bytes: Option<&[u8]>) {
        let sandbox = self.machines[on];
        match bytes {
            Some(bytes) => drop(sandbox.write(sandbox.root.join(path), bytes)),
            None => drop(fs::remove_file(sandbox.root.join(path))),
        }
    }
}

impl<T> File<T> {
    pub fn is_there(&self) -> bool {
        self.bytes.is_some()
    }
}

impl SyncTool<'_> {
    /// Syncs until nothing is left to carry, letting each daemon that runs see what has come.
    /// Says how many files it found changed.
    pub fn settle(&mut self) -> usize {
        let mut changed = 0;
        for _ in 0..10 {
            for machine in 0..self.machines.len() {
                changed += self.scan(machine, &());
            }
            if self.on_the_way.is_empty() {
                return changed;
            }
            while !self.on_the_way.is_empty() {
                self.deliver(0);
            }
            for sandbox in self.machines.iter().filter(|sandbox| sandbox.daemon_pid().is_some()) {
                sandbox.status();
            }
        }
        panic!("the machines never stop writing");
    }
}
