//! Fishing. The hook sinks while the button is held, and rises while it is not.
//!
//! Fish pass in *shoals* of two or three, one above another. One bites if the hook is at its mouth, and
//! counts once it is at the surface. A *snag*, such as a crab, knocks off whatever is on the hook.

use crate::{Contest, LATEST, Scorecard};
use pocketkin_protocol::Course;
use std::{ops::Range, rc::Rc};

pub const BOTTOM: f32 = 70.0;
const SHOALS: u32 = 12;
const FIRST_SHOAL: u32 = 170;
/// Uneven, so that no rhythm keeps step with them.
const BETWEEN_SHOALS: Range<u32> = 218..280;
/// By then a fish has been landed, or the shoal has gone.
const SHOAL_LASTS: u32 = 120;

/// Of the hook, in pixels and ticks.
const ACCELERATION: f32 = 0.12;
const TOP_SPEED: f32 = 1.2;

/// The depths at which fish swim, from the shallowest, each with its points.
const LANES: [(f32, u32); 3] = [(15.0, 10), (38.0, 20), (61.0, 30)];
/// Snags drift between those, so there is always somewhere safe to wait.
const SNAG_DEPTHS: [f32; 2] = [26.5, 49.5];
/// How far a mouth may have gone past the hook, and still bite.
const BITES: Range<f32> = -3.0..9.0;
const SNAG_REACH: [f32; 2] = [7.0, 4.5];

/// A fish or a snag, on its way across.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Swimmer {
    /// When a fish's mouth, or a snag's middle, is at the line.
    pub tick: u32,
    /// In pixels a tick, to the right.
    pub speed: f32,
    depth: f32,
    weave: f32,
}

impl Swimmer {
    /// How far to the right of the line it is, and how deep.
    pub fn place_at(&self, tick: f32) -> [f32; 2] {
        let since = tick - self.tick as f32;
        [since * self.speed, self.depth + self.weave * (since / 22.0).sin()]
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fish {
    pub swimmer: Swimmer,
    /// From 0, which is the shallowest, to 2.
    pub lane: usize,
    pub shoal: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hook {
    Baited,
    /// With the index of a fish.
    Holding(usize),
    /// It is wound in for fresh bait.
    Bare,
}

#[derive(Debug, Clone)]
pub struct Fishing {
    pub fish: Rc<[Fish]>,
    pub snags: Rc<[Swimmer]>,
    pub hook: Hook,
    pub depth: f32,
    /// The indices of the fish that have been landed, in that order.
    pub landed: Vec<usize>,
    /// A bit for each fish that has bitten.
    bitten: u64,
    sinking: f32,
    /// How far above or below the hook a fish still bites.
    reach: f32,
    card: Scorecard,
    /// The one that is passing, or is next.
    shoal: u32,
    /// When each has gone by.
    shoals_end: Rc<[u32]>,
}

impl Fishing {
    pub fn new(course: &Course) -> Self {
        let mut dice = fastrand::Rng::with_seed(course.seed.into());
        let mut fish = vec![];
        let mut snags = vec![];
        let mut shoals_end = vec![];
        let mut next = FIRST_SHOAL;
        for shoal in 0..SHOALS {
            let at = next;
            next += dice.u32(BETWEEN_SHOALS);
            shoals_end.push(at + SHOAL_LASTS);
            let empty_lane = usize::from(dice.u8(..4));

            let haste = if course.easy { 0.8 } else { 1.0 + 0.03 * shoal as f32 };
            let mut swimmer = |ticks: Range<u32>, depth: f32, weave: f32| Swimmer {
                tick: dice.u32(ticks),
                speed: haste * (0.45 + 0.25 * dice.f32()) * if dice.bool() { 1.0 } else { -1.0 },
                depth,
                weave: weave * dice.f32(),
            };

            for (lane, (depth, _)) in
                LANES.into_iter().enumerate().filter(|(lane, _)| *lane != empty_lane)
            {
                fish.push(Fish { swimmer: swimmer(at - 30..at + 20, depth, 5.0), lane, shoal });
            }

            // In the way up, then in the way down too, and at last twice in the way up.
            let [upper, lower] = SNAG_DEPTHS;
            let [first, second] =
                if shoal.is_multiple_of(2) { [upper, lower] } else { [lower, upper] };
            let in_the_way =
                [(at + 10..at + 50, first), (at - 80..at - 45, second), (at + 20..at + 60, second)];
            let count = if course.easy { (shoal / 4).min(1) } else { shoal.div_ceil(4) };
            for (ticks, depth) in in_the_way.into_iter().take(count as usize) {
                snags.push(swimmer(ticks, depth, 0.0));
            }
        }

        Self {
            fish: fish.into(),
            snags: snags.into(),
            hook: Hook::Baited,
            depth: 0.0,
            landed: vec![],
            bitten: 0,
            sinking: 0.0,
            reach: if course.easy { 9.0 } else { 6.0 },
            card: Scorecard::default(),
            shoal: 0,
            shoals_end: shoals_end.into(),
        }
    }

    pub fn has_bitten(&self, fish: usize) -> bool {
        self.bitten & (1 << fish) != 0
    }

    /// The indices of the fish of the next shoal, which are the options.
    pub fn coming(&self) -> Range<usize> {
        let up_to = |shoal| self.fish.partition_point(|fish| fish.shoal < shoal);
        up_to(self.shoal)..up_to(self.shoal + 1)
    }

    fn wind(&mut self, is_held: bool) {
        let sinks = is_held && self.hook != Hook::Bare;
        self.sinking += if sinks { ACCELERATION } else { -ACCELERATION };
        self.sinking = self.sinking.clamp(-TOP_SPEED, TOP_SPEED);
        self.depth = (self.depth + self.sinking).clamp(0.0, BOTTOM);
        if self.depth == 0.0 || self.depth == BOTTOM {
            self.sinking = 0.0;
        }
    }

    fn is_snagged(&self) -> bool {
        self.snags.iter().any(|snag| {
            let [across, depth] = snag.place_at(self.card.tick as f32);
            across.abs() < SNAG_REACH[0] && (depth - self.depth).abs() < SNAG_REACH[1]
        })
    }

    fn biter(&self) -> Option<usize> {
        self.coming().find(|index| {
            let swimmer = self.fish[*index].swimmer;
            let [across, depth] = swimmer.place_at(self.card.tick as f32);
            BITES.contains(&(across * swimmer.speed.signum()))
                && (depth - self.depth).abs() < self.reach
                && !self.has_bitten(*index)
        })
    }

    /// Whether to hold the button, so as to come to rest at this depth.
    fn steers_down_to(&self, depth: f32) -> bool {
        self.depth + self.sinking * self.sinking.abs() / (2.0 * ACCELERATION) < depth
    }

    /// Dives for a fish so many ticks ahead of it, and once it has bitten waits so many.
    fn attempt(&self, fish: Swimmer, ahead: u32, mut wait: u32) -> Vec<bool> {
        let mut trial = self.clone();
        let mut buttons = vec![];
        while trial.shoal == self.shoal
            || (matches!(trial.hook, Hook::Holding(_)) && !trial.is_over())
        {
            let tick = trial.card.tick;
            let is_held = match trial.hook {
                Hook::Baited => (fish.tick.saturating_sub(ahead)..fish.tick + 15).contains(&tick),
                Hook::Holding(_) => wait.checked_sub(1).map(|left| wait = left).is_some(),
                Hook::Bare => false,
            };
            let is_done = trial.landed.len() > self.landed.len();
            let is_held = is_held && !is_done && trial.steers_down_to(fish.depth);
            buttons.push(is_held);
            trial.step(is_held);
        }
        buttons
    }
}

impl Contest for Fishing {
    fn step(&mut self, is_held: bool) {
        self.wind(is_held);
        self.card.tick += 1;

        if self.depth == 0.0 {
            if let Hook::Holding(fish) = self.hook {
                self.card.earn(LANES[self.fish[fish].lane].1);
                self.card.run += 1;
                self.landed.push(fish);
            }
            self.hook = Hook::Baited;
        } else if self.hook != Hook::Bare && self.is_snagged() {
            self.hook = Hook::Bare;
            self.card.run = 0;
            self.card.mishap = Some(self.card.tick);
        } else if self.hook == Hook::Baited
            && let Some(fish) = self.biter()
        {
            self.hook = Hook::Holding(fish);
            self.bitten |= 1 << fish;
        }

        if self.shoals_end.get(self.shoal as usize) == Some(&self.card.tick) {
            if !self.coming().any(|fish| self.has_bitten(fish)) {
                self.card.run = 0;
            }
            self.shoal += 1;
        }
    }

    fn scorecard(&self) -> &Scorecard {
        &self.card
    }

    fn length(&self) -> u32 {
        self.shoals_end.last().copied().unwrap_or_default()
    }

    fn perfect_score(&self) -> u32 {
        let shoals = self.fish.chunk_by(|one, other| one.shoal == other.shoal);
        Scorecard::unbroken(shoals.filter_map(|shoal| Some(LANES[shoal.last()?.lane].1)))
    }

    fn options(&self) -> usize {
        self.coming().len()
    }

    fn timing_of(&self, option: usize) -> Vec<bool> {
        let Some(index) = self.coming().nth(option) else { return vec![] };
        let tries = [0, 20, 40, 10, 30, 50, 60]
            .into_iter()
            .flat_map(|wait| [65, 90, 45, 120, 55, 75, 105].map(|ahead| (ahead, wait)));

        let lands = |late: usize, buttons: &[bool]| {
            let later = self.after(&vec![false; late]).after(buttons);
            later.landed.last() == Some(&index) && later.card.mishap == self.card.mishap
        };

        // For choice, one that would still do if it were a little late.
        let mut best = None;
        for (ahead, wait) in tries {
            let buttons = self.attempt(self.fish[index].swimmer, ahead, wait);
            if lands(0, &buttons) && lands(LATEST.into(), &buttons) {
                return buttons;
            }
            if best.is_none() || lands(0, &buttons) {
                best = Some(buttons);
            }
        }
        best.unwrap_or_default()
    }
}
