//! Three machines play at random, with a sync tool that delivers files late, singly and out of
//! order. A model, which knows only what each command answered, says what each machine must show.

use super::*;
use std::collections::BTreeMap;

const MACHINES: usize = 3;
const STEPS: usize = 150;

/// Coins, experience, bond, and how many there are of each item.
type Totals = BTreeMap<String, i64>;

/// The deeds that a machine knows of, each with how often it has been cancelled or brought back.
#[derive(Clone, Default)]
struct KnownDeeds(BTreeMap<usize, u32>);

impl KnownDeeds {
    fn learn(&mut self, other: &Self) {
        for (deed, reversals) in &other.0 {
            let known = self.0.entry(*deed).or_default();
            *known = (*known).max(*reversals);
        }
    }

    fn stands(&self, deed: usize) -> bool {
        self.0.get(&deed).is_some_and(|reversals| reversals % 2 == 0)
    }

    fn gone_back_to(&self, target: &Self) -> Self {
        let reversed = |deed: usize| u32::from(self.stands(deed) != target.stands(deed));
        Self(self.0.iter().map(|(deed, times)| (*deed, times + reversed(*deed))).collect())
    }
}

struct Deed {
    gains: Totals,
    /// For the owner's: what its machine knew just before it, and just after.
    around: Option<(KnownDeeds, KnownDeeds)>,
}

#[derive(Default)]
struct Machine {
    /// None while it is switched off.
    wire: Option<Wire>,
    known: KnownDeeds,
    /// What time has brought it since its last deed.
    idle: KnownDeeds,
    /// Backups, by name.
    kept: Vec<(String, KnownDeeds)>,
}

struct Trial<'a> {
    sandboxes: &'a [Sandbox],
    tool: SyncTool<'a, KnownDeeds>,
    machines: Vec<Machine>,
    deeds: Vec<Deed>,
    at_first: Totals,
    lines: Vec<String>,
    /// The deeds that began one. What it brought stands as the next deed.
    outings: Vec<usize>,
    luck: fastrand::Rng,
}

/// Ours, without what the model could only foretell by playing: chapters, gifts and daily caps.
fn rules() -> String {
    let ours = include_str!("../../../shared/builtin/rules/companion.toml");
    let left_out = [
        "places]",
        "forks]",
        "making]",
        "suggestions]",
        "postcards]",
        "visitors]",
        "seasons]",
        "chance]",
        "sitter]",
    ];
    let kept =
        ours.split("\n[").filter(|section| left_out.iter().all(|it| !section.starts_with(it)));
    let rules = kept.collect::<Vec<_>>().join("\n[");
    rules.replace("outings = 150", "outings = 60000").replace(", daily_gain = 25", "")
}

fn totals_in(status: &Value) -> Totals {
    let pet = &status["pet"];
    let levels: i64 = (1..pet["level"].as_i64().unwrap()).map(|level| 20 + 20 * level).sum();
    let bag = status["bag"].as_object().unwrap().iter();
    let mut totals: Totals =
        bag.map(|(item, count)| (item.clone(), count.as_i64().unwrap())).collect();
    totals.insert("coins".into(), status["coins"].as_i64().unwrap());
    totals.insert("experience".into(), levels + pet["experience"].as_i64().unwrap());
    totals.insert("bond".into(), (pet["stats"]["bond"].as_f64().unwrap() * 100.0).round() as i64);
    totals.retain(|_, count| *count != 0);
    totals
}

fn add(totals: &mut Totals, more: &Totals, times: i64) {
    for (name, count) in more {
        *totals.entry(name.clone()).or_default() += count * times;
    }
    totals.retain(|_, count| *count != 0);
}

impl Trial<'_> {
    fn call(&mut self, on: usize, method: &str, params: Value) -> Value {
        self.machines[on].wire.as_mut().unwrap().request(method, params).unwrap()
    }

    fn totals(&mut self, on: usize) -> Totals {
        totals_in(&self.call(on, "status", json!({}))["result"])
    }

    /// Has a machine, which is started if need be, see the files that it has been brought.
    fn look(&mut self, on: usize) {
        if self.machines[on].wire.is_none() {
            self.sandboxes[on].ok(&["start"]);
            self.machines[on].wire = Some(self.sandboxes[on].wire());
        }
        for (path, file) in &self.tool.files[on] {
            let is_a_save = path.extension().is_some_and(|it| it == "json" || it == "latest");
            if is_a_save && file.is_there() {
                self.machines[on].known.learn(&file.tag);
            }
        }
        self.check(on);
    }

    fn check(&mut self, on: usize) {
        let mut known = self.machines[on].known.clone();
        known.learn(&self.machines[on].idle);
        let mut expected = self.at_first.clone();
        for (index, deed) in self.deeds.iter().enumerate() {
            add(&mut expected, &deed.gains, known.stands(index).into());
        }
        assert_eq!(self.totals(on), expected, "machine {on}, after {} deeds", self.deeds.len());
        self.tool.scan(on, &self.machines[on].known);
    }

    fn record(
        &mut self,
        on: usize,
        gains: Totals,
        is_the_owners: bool,
        change: Option<KnownDeeds>,
    ) {
        let machine = &mut self.machines[on];
        machine.known.learn(&std::mem::take(&mut machine.idle));
        let before = machine.known.clone();
        machine.known.learn(&change.unwrap_or_default());
        machine.known.0.insert(self.deeds.len(), 0);

        let around = is_the_owners.then(|| (before, machine.known.clone()));
        self.deeds.push(Deed { gains, around });
        self.check(on);
    }

    fn act(&mut self, on: usize, method: &str, params: Value) {
        let before = self.totals(on);
        let answer = self.call(on, method, params);
        let Some(text) = answer["result"]["text"].as_str() else { return };
        self.lines.push(text.into());

        let mut gains = totals_in(&answer["result"]["status"]);
        add(&mut gains, &before, -1);
        self.record(on, gains, method != "react", None);
    }

    fn do_something(&mut self, on: usize) {
        let item = ["apple", "biscuit"][self.luck.usize(..2)];
        let (method, params) = match self.luck.usize(..7) {
            0 | 1 => ("buy", json!({"item": item, "count": self.luck.u32(1..4)})),
            2 => ("sell", json!({"item": item})),
            3 => ("use", json!({"item": item})),
            4 => ("act", json!({"action": (["feed", "play", "cuddle"][self.luck.usize(..3)])})),
            5 => ("rename", json!({"name": format!("Pet {}", self.deeds.len())})),
            _ => ("react", json!({"state": "done"})),
        };
        self.act(on, method, params);
    }

    fn keep_a_backup(&mut self, on: usize) {
        self.act(on, "buy", json!({"item": "apple"}));
        let name = format!("kept-{}", self.deeds.len());
        fs::copy(self.sandboxes[on].backup("latest"), self.sandboxes[on].backup(&name)).unwrap();
        let machine = &mut self.machines[on];
        machine.kept.push((name, machine.known.clone()));
    }

    fn restore(&mut self, on: usize) {
        let Some((backup, then)) = self.luck.choice(&self.machines[on].kept).cloned() else {
            return;
        };
        let answer = self.call(on, "saves.restore", json!({"backup": backup}));
        assert!(answer["error"].is_null(), "{answer}");

        let mut now = self.machines[on].known.clone();
        now.learn(&self.machines[on].idle);
        self.record(on, Totals::new(), true, Some(now.gone_back_to(&then)));
    }

    fn undo(&mut self, on: usize) {
        let mut known = self.machines[on].known.0.keys().rev();
        let Some(&deed) = known.find(|deed| self.deeds[**deed].around.is_some()) else { return };
        let (before, after) = self.deeds[deed].around.clone().unwrap();
        let mut change = after.gone_back_to(&before);
        if self.outings.contains(&deed) {
            change.0.insert(deed + 1, 1);
        }

        // The files that it takes may not have arrived, and it then says so.
        let answer = self.call(on, "saves.restore", json!({}));
        match answer["error"]["message"].as_str() {
            Some(why) => assert!(why.contains("nothing that can be undone"), "{why}"),
            None => self.record(on, Totals::new(), true, Some(change)),
        }
    }

    /// Every machine hears of an outing, and then sees it end.
    fn go_out(&mut self, on: usize) {
        self.sync_everything();
        self.act(on, "outing", json!({"seconds": 1500}));
        self.sync_everything();

        let before = self.totals(on);
        leap(self.sandboxes, 30 * MINUTE);
        let mut gains = self.totals(on);
        add(&mut gains, &before, -1);
        assert!(gains.contains_key("experience"), "{gains:?}");

        self.outings.push(self.deeds.len() - 1);
        self.deeds.push(Deed { gains, around: None });
        for machine in 0..MACHINES {
            self.machines[machine].idle.0.insert(self.deeds.len() - 1, 0);
            self.check(machine);
        }
    }

    fn deliver_one(&mut self) {
        let to = self.tool.deliver(self.luck.usize(..self.tool.on_the_way.len()));
        if self.machines[to].wire.is_some() {
            self.look(to);
        }
    }

    fn sync_everything(&mut self) {
        for machine in 0..MACHINES {
            self.look(machine);
        }
        for _ in 0..10_000 {
            if self.tool.on_the_way.is_empty() {
                return;
            }
            self.deliver_one();
        }
        panic!("the machines never stop writing");
    }

    fn step(&mut self) {
        let minutes = if self.luck.usize(..12) == 0 { self.luck.i64(600..3000) } else { 2 };
        leap(self.sandboxes, minutes * MINUTE);
        let on = self.luck.usize(..MACHINES);
        self.look(on);

        match self.luck.usize(..40) {
            0 => self.go_out(on),
            1..=3 => self.keep_a_backup(on),
            4..=6 => self.restore(on),
            7..=10 => self.undo(on),
            11..=13 => {
                self.machines[on].wire = None;
                self.sandboxes[on].end_daemon(if self.luck.bool() {
                    Signal::TERM
                } else {
                    Signal::KILL
                });
            }
            _ => self.do_something(on),
        }
        for _ in 0..self.luck.usize(..14).min(self.tool.on_the_way.len()) {
            self.deliver_one();
        }
    }
}

fn play(seed: u64) {
    let sandboxes: Vec<Sandbox> = (0..MACHINES).map(|_| Sandbox::new()).collect();
    for sandbox in &sandboxes {
        sandbox.write("kin/rules/plain.toml", rules());
    }
    let first = &sandboxes[0];
    run(
        first,
        &[
            "new Mochi --seed 1 --rules plain",
            "cheat coins 5000",
            "buy apple 200",
            "buy biscuit 200",
        ],
    );

    let mut trial = Trial {
        sandboxes: &sandboxes,
        tool: SyncTool::of("saves", &sandboxes),
        machines: (0..MACHINES).map(|_| Machine::default()).collect(),
        deeds: vec![],
        at_first: totals_in(&first.status()),
        lines: vec![],
        outings: vec![],
        luck: fastrand::Rng::with_seed(seed),
    };
    trial.tool.keeps_losers = seed.is_multiple_of(2);
    trial.look(0);
    while !trial.tool.on_the_way.is_empty() {
        trial.deliver_one();
    }

    for _ in 0..STEPS {
        trial.step();
    }
    // What time has brought is shared with the next deed.
    for machine in 0..MACHINES {
        leap(&sandboxes, 2 * MINUTE);
        trial.look(machine);
        trial.act(machine, "buy", json!({"item": "apple"}));
    }
    trial.sync_everything();

    let seen_on = |sandbox: &Sandbox| {
        let status = sandbox.status();
        [
            status["pet"].clone(),
            status["bag"].clone(),
            sandbox.json(&["pets"]),
            json!(sandbox.diary()),
        ]
    };
    for sandbox in &sandboxes {
        assert_eq!(seen_on(sandbox), seen_on(first));
        assert_quiet(sandbox);
    }
    let diary = first.diary();
    for line in &trial.lines {
        let times_in = |lines: &[String]| lines.iter().filter(|it| it.starts_with(line)).count();
        assert_eq!(times_in(&diary), times_in(&trial.lines), "{line}");
    }
    let entries = first.json(&["diary", "--from", "1970"]);
    let homecomings = entries.as_array().unwrap().iter().filter(|it| it["kind"] == "returned");
    assert_eq!(homecomings.count(), trial.outings.len());
}

/// Set `POCKETKIN_TEST_SEEDS` for more.
#[test]
fn three_machines_end_the_same_with_nothing_lost_and_nothing_counted_twice() {
    let seeds = std::env::var("POCKETKIN_TEST_SEEDS").map_or(4, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        play(seed);
    }
}
