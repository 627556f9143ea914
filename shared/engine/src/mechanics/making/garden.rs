//! Planting, harvesting, and the seeds that outings bring.

use super::Batch;
use crate::{
    Done, Event, GameScene, GameTurn, Item, Place,
    content::plant::Plant,
    mechanics::effects::receipt,
    refusals::{invalid, not_found, not_now},
    state::{dice::Dice, firsts::First},
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::names;
use pocketkin_protocol::{Cue, EventKind, Plot, Refusal, Whereabouts, build, calls};

const MOST_PLOTS: usize = 12;
/// Of harvests, those at which another of the pets helps, and finds one more.
const HELPED_ONE_IN: u64 = 3;

type Growing<'a> = (&'a Batch, &'a Plant);

impl<'a> GameScene<'a> {
    /// One whose pack is missing waits out of sight, and takes no plot.
    fn plants(self) -> impl Iterator<Item = Growing<'a>> {
        let planted = self.game.batches.iter().filter(|batch| batch.plot.is_some());
        planted.filter_map(move |batch| Some((batch, self.world.library.plant(&batch.of)?)))
    }

    pub(crate) fn ripe_plants(self) -> impl Iterator<Item = Growing<'a>> {
        self.plants().filter(move |(batch, _)| batch.ready <= self.game.now)
    }

    /// What grows in each. There are extra ones for as long as two machines' plants need them, or
    /// those of furniture that has been put away.
    pub(crate) fn plots(self) -> Vec<Option<Growing<'a>>> {
        let at_home = self.game.home.iter().flat_map(|home| home.ids());
        let furnishings = at_home.filter_map(|id| self.world.library.item(id)?.furnishing.as_ref());
        let own = self.rules.making.iter().map(|making| making.plots);
        let count: usize = own.chain(furnishings.map(|it| it.plots)).map(usize::from).sum();

        let mut plots = vec![None; count.min(MOST_PLOTS)];
        let mut displaced = vec![];
        for growing @ (batch, _) in self.plants() {
            match batch.plot.and_then(|number| plots.get_mut(number.checked_sub(1)? as usize)) {
                Some(plot @ None) => *plot = Some(growing),
                _ => displaced.push(growing),
            }
        }
        for growing in displaced {
            match plots.iter_mut().find(|plot| plot.is_none()) {
                Some(plot) => *plot = Some(growing),
                None => plots.push(Some(growing)),
            }
        }
        plots
    }

    pub fn garden(&self) -> Result<Vec<Plot>, Refusal> {
        self.making()?;
        let show = |(batch, plant): Growing| {
            let mut shown = batch.show(self, plant.picture(), plant.takes);
            let remark = Dice::about(&batch.id).pick(&plant.lines.growing);
            shown.remark = remark.map(|line| self.fill(line).to_string()).unwrap_or_default();
            shown
        };
        let plot = |(number, growing): (u32, Option<Growing>)| {
            let ripe = growing.is_some_and(|(batch, _)| batch.ready <= self.game.now);
            build!(Plot { number, plant: growing.map(show), ripe })
        };
        Ok((1..).zip(self.plots()).map(plot).collect())
    }

    /// Whether it is a seed that the shop will sell only once the owner has grown it.
    pub(crate) fn is_yet_to_be_grown(&self, item: &Item) -> bool {
        let plant = item.grows.as_ref().and_then(|id| self.world.library.plant(id));
        plant.is_some_and(|it| !it.found_at.is_empty() && !self.has_had(First::Harvest, &it.id))
    }

    /// How a plant grows, in a few words.
    pub(crate) fn about_a_plant(&self, plant: &Plant) -> Message {
        let time = plant.takes.in_words();
        match plant.season {
            Some(season) if season == self.season() => message!("garden-seed-in-season", time),
            Some(season) => message!("garden-seed-out-of-season", time, season),
            None => message!("garden-seed", time),
        }
    }

    /// By its own name, or by its crop's.
    fn find_seed(&self, wanted: &str) -> Result<&'a Plant, Refusal> {
        let library = self.world.library;
        let crops = library.plants().map(|it| (it.id.as_str(), library.item_name(&it.id)));
        let by_its_crop = names::find("item", wanted, crops).ok().and_then(|id| library.plant(id));
        let seed = self.find_in_bag(&by_its_crop.map_or(wanted.into(), Plant::seed))?;

        let item = library.item(&seed).ok_or_else(|| not_found(&seed))?;
        let plant = item.grows.as_ref().and_then(|id| library.plant(id));
        plant.ok_or_else(|| not_now(message!("garden-not-a-seed", item)))
    }

    fn plot_with(self, number: u32) -> Result<Option<Growing<'a>>, Refusal> {
        let plots = self.plots();
        let plot = number.checked_sub(1).and_then(|index| plots.get(index as usize));
        plot.copied().ok_or_else(|| invalid(message!("garden-no-such-plot", count = plots.len())))
    }
}

pub fn plant(turn: &mut GameTurn, seed: &str, plot: Option<u32>) -> Done {
    let scene = turn.scene();
    scene.making()?;
    let id = scene.find_seed(seed)?.id.clone();
    let first_free = (1..).zip(scene.plots()).find(|(_, growing)| growing.is_none());
    let Some(number) = plot.or(first_free.map(|(number, _)| number)) else {
        return Err(not_now(message!("garden-full")).with_remedy(calls::GetGarden::default()));
    };
    if scene.plot_with(number)?.is_some() {
        return Err(not_now(message!("garden-plot-taken", number)));
    }

    let turn = &mut turn.at_work()?;
    let plant = turn.world.library.plant(&id).ok_or_else(|| not_found(&id))?;
    turn.visit(None);
    Batch::begin(turn, &id, &[plant.seed()], plant.takes, Some(number));

    let seed = turn.world.library.item_name(&plant.seed());
    let text = message!("garden-planted", seed, time = plant.takes.in_words());
    Ok(Event { cue: Some(Cue::Joy), audible: true, ..Event::new(EventKind::Action, text) })
}

/// Tells of a plant's first harvest, or else perhaps turns up one of its oddities.
fn surprise(turn: &mut Turn, plant: &Plant) {
    let library = turn.world.library;
    let Some(crop) = library.item(&plant.id) else { return };
    let scene = turn.scene().whole();
    let oddity = plant.oddities.iter().find(|id| !scene.owns(id)).and_then(|id| library.item(id));
    let oddity = oddity.filter(|_| scene.is_due_a_rarity());

    if turn.note_a_first(First::Harvest, &plant.id) {
        let is_sold = library.item(&plant.seed()).is_some_and(|seed| seed.price.is_some());
        let text = Message::sentences([
            plant.lines.harvest.first().map(|line| turn.scene().fill(line)),
            (is_sold && !plant.found_at.is_empty()).then(|| message!("garden-seed-on-sale")),
        ]);
        turn.announce_a_find(message!("garden-first-harvest", crop), text, crop);
    } else if let Some(oddity) = oddity {
        turn.game.receive(turn.rules, oddity, 1);
        turn.note_a_first(First::Keepsake, &oddity.id);
        turn.game.progress.last_rarity = turn.game.now;
        let text = message!("garden-oddity", about = Message::line(&oddity.description));
        turn.announce_a_find(oddity.to_message(), text, oddity);
    }
}

pub fn harvest(turn: &mut GameTurn, plot: Option<u32>) -> Done {
    let scene = turn.scene();
    scene.making()?;
    let wanted: Vec<Growing> = match plot {
        Some(number) => scene.plot_with(number)?.into_iter().collect(),
        None => scene.plants().collect(),
    };
    let next = wanted.iter().map(|(batch, _)| batch.ready).min();
    let next = next.ok_or_else(|| not_now(message!("garden-nothing-grows")))?;
    if next > scene.game.now {
        return Err(not_now(message!(
            "garden-not-ripe",
            time = (next - scene.game.now).in_words()
        )));
    }
    let ripe = wanted.into_iter().filter(|(batch, _)| batch.ready <= scene.game.now);
    let ripe: Vec<Batch> = ripe.map(|(batch, _)| batch.clone()).collect();

    let turn = &mut turn.at_work()?;
    turn.visit(None);
    let mut done = Event { cue: Some(Cue::Joy), audible: true, ..Event::bare(EventKind::Action) };
    let mut helper = None;
    for batch in &ripe {
        let Some(plant) = turn.world.library.plant(&batch.of) else { continue };
        // By the batch, so that neither a restore nor another machine has other luck.
        let mut luck = Dice::about(&batch.id);
        let is_helped = turn.rules.household.is_some() && luck.chance(1, HELPED_ONE_IN);
        let helps = luck.pick(&turn.game.household.resting).filter(|_| is_helped);
        let is_in_season = plant.season == Some(turn.scene().whole().season());
        let count = u32::from(plant.crop) + u32::from(is_in_season) + u32::from(helps.is_some());

        helper = helps.map(|pet| pet.name.clone()).or(helper);
        batch.finish(turn, count, &mut done);
        surprise(turn, plant);
    }

    let story = match helper {
        Some(other) => turn.pick_message("garden-helped-").map(|it| it.with("other", &other)),
        None if turn.pet.whereabouts == Whereabouts::Home => turn.pick_message("garden-gathered-"),
        None => None,
    };
    done.text = Message::sentences([story, receipt(turn.world.library, &done.finds)]);
    Ok(done)
}

/// The seed that an outing brings home, if any. One that the owner has never had is sure to come.
pub(crate) fn seed_from<'a>(turn: &mut Turn<'a>, place: &Place) -> Option<&'a Item> {
    let percent = turn.rules.making.as_ref()?.seed_percent;
    let library = turn.world.library;
    let own: Vec<_> = library.plants().filter(|it| it.found_at.contains(&place.id)).collect();

    let scene = turn.scene().whole();
    let is_new = |plant: &&&Plant| {
        !scene.has_had(First::Harvest, &plant.id)
            && scene.game.bag.count(&plant.seed()) == 0
            && scene.game.batches.iter().all(|batch| batch.of != plant.id)
    };
    let plant = match own.iter().find(is_new) {
        Some(new) => new,
        None if turn.game.dice.chance(percent.into(), 100) => turn.game.dice.pick(&own)?,
        None => return None,
    };
    library.item(&plant.seed())
}
