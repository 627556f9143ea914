//! The creatures and props of one place, by id. It knows where each is, and nothing of the game.

use crate::{Creature, Gesture, Lettering, Looks, Sprite, size_on};
use pocketkin_art::{Picture, Studio, Things};
use pocketkin_roam::{Ball, Desktop, Manner, Monitor, Movement, Point, Position, Rect, Time};
use std::{collections::BTreeMap, rc::Rc, time::Duration};

/// In the drawing's own pixels.
const BALL_SIDE: u32 = 10;
const BALL_LIES_FOR: Duration = Duration::from_secs(30);

/// Names a creature, or a prop. Whoever directs the cast chooses them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u32);

/// One of the pictures of a place, from back to front.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Furniture(Id),
    Prop(Id),
    Wild(Id),
    Pet(Id),
    Ball,
    Feather,
    /// That of the creature with this id.
    Bubble(Id),
    /// It is no part of the cast, but lies over it.
    Menu,
}

pub struct Placed {
    pub layer: Layer,
    pub sprite: Sprite,
    pub monitor: Monitor,
}

#[derive(Debug, Clone, PartialEq)]
pub enum PropKind {
    /// It stands where a pet went out, with the minutes until it is back.
    Sign { badge: &'static str, minutes: Option<u32> },
    /// What an outing has found.
    Sack,
    /// By the id of its picture.
    Furniture(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Prop {
    pub kind: PropKind,
    /// The creature whose monitor it is on, and to whose scale it is drawn.
    pub owner: Id,
    /// The middle of its foot.
    pub at: Point,
}

struct DrawnProp {
    prop: Prop,
    pixel_size: u32,
    picture: Rc<Picture>,
}

struct BallInPlay {
    ball: Ball,
    chaser: Id,
    /// Once it lies still.
    goes_at: Option<Time>,
    /// At each quarter of a turn.
    pictures: Vec<Rc<Picture>>,
}

pub struct Cast {
    studio: Rc<Studio>,
    desktop: Desktop,
    creatures: BTreeMap<Id, Creature>,
    props: BTreeMap<Id, DrawnProp>,
    ball: Option<BallInPlay>,
    pub dice: fastrand::Rng,
}

impl Cast {
    pub fn new(studio: Rc<Studio>, seed: u64) -> Self {
        Self {
            studio,
            desktop: Desktop::default(),
            creatures: BTreeMap::new(),
            props: BTreeMap::new(),
            ball: None,
            dice: fastrand::Rng::with_seed(seed),
        }
    }

    pub(crate) fn studio(&self) -> &Studio {
        &self.studio
    }

    pub fn desktop(&self) -> &Desktop {
        &self.desktop
    }

    pub fn set_desktop(&mut self, desktop: Desktop, now: Time) {
        if desktop == self.desktop {
            return;
        }
        for creature in self.creatures.values_mut() {
            creature.roamer.set_desktop(desktop.clone(), now);
        }
        self.desktop = desktop;
    }

    /// Nobody can enter while there is no monitor.
    pub fn enter(
        &mut self,
        id: Id,
        looks: Looks,
        manner: Manner,
        place: Option<Position>,
        now: Time,
    ) -> Option<&mut Creature> {
        let seed = self.dice.u64(..);
        let creature = Creature::new(&self.studio, looks, &self.desktop, manner, place, seed, now)?;
        Some(self.creatures.entry(id).insert_entry(creature).into_mut())
    }

    /// Its props and its ball go with it.
    pub fn remove(&mut self, id: Id) {
        self.creatures.remove(&id);
        self.props.retain(|_, drawn| drawn.prop.owner != id);
        self.ball.take_if(|ball| ball.chaser == id);
    }

    /// It goes on as it was, under another id.
    pub fn rename(&mut self, from: Id, to: Id) {
        if let Some(creature) = self.creatures.remove(&from) {
            self.creatures.insert(to, creature);
        }
        self.ball.take_if(|ball| ball.chaser == from);
    }

    pub fn creature(&self, id: Id) -> Option<&Creature> {
        self.creatures.get(&id)
    }

    pub fn creature_mut(&mut self, id: Id) -> Option<&mut Creature> {
        self.creatures.get_mut(&id)
    }

    /// With `None`, it is taken away.
    pub fn set_prop(&mut self, id: Id, prop: Option<Prop>) {
        let old = self.props.remove(&id);
        let Some(prop) = prop else { return };
        let Some(owner) = self.creatures.get(&prop.owner) else { return };

        let pixel_size = owner.looks().pixel_size(owner.roamer.monitor());
        let picture = match (old, &prop.kind) {
            (Some(old), kind) if old.prop.kind == *kind && old.pixel_size == pixel_size => {
                old.picture
            }
            (_, PropKind::Sack) => Rc::new(Things(&self.studio).thing("sack", pixel_size)),
            (_, PropKind::Sign { badge, minutes }) => {
                Rc::new(Things(&self.studio).sign(badge, *minutes, pixel_size))
            }
            (_, PropKind::Furniture(picture)) => {
                Rc::new(Things(&self.studio).furniture(picture, pixel_size))
            }
        };
        self.props.insert(id, DrawnProp { prop, pixel_size, picture });
    }

    /// The box of the sign that stands for a creature while it is out.
    pub fn sign_of(&self, id: Id) -> Option<Rect> {
        let is_its_sign =
            |it: &&DrawnProp| it.prop.owner == id && matches!(it.prop.kind, PropKind::Sign { .. });
        self.box_of(self.props.values().find(is_its_sign)?)
    }

    pub fn box_of_a_prop(&self, id: Id) -> Option<Rect> {
        self.box_of(self.props.get(&id)?)
    }

    fn box_of(&self, DrawnProp { prop, picture, .. }: &DrawnProp) -> Option<Rect> {
        let size = size_on(self.creature(prop.owner)?.roamer.monitor(), picture);
        Some(Rect::new(prop.at - Point::new(size.x / 2.0, size.y), size.x, size.y))
    }

    pub fn toss_the_ball(&mut self, chaser: Id, now: Time) {
        let Some(creature) = self.creatures.get(&chaser) else { return };
        let monitor = creature.roamer.monitor();
        let pixel_size = creature.looks().pixel_size(monitor);
        let side = f64::from(BALL_SIDE * pixel_size) / monitor.density;
        self.ball = Some(BallInPlay {
            ball: Ball::tossed(&creature.roamer, side, now),
            chaser,
            goes_at: None,
            pictures: Things(&self.studio).balls(pixel_size).into_iter().map(Rc::new).collect(),
        });
    }

    pub fn has_a_ball(&self) -> bool {
        self.ball.is_some()
    }

    pub fn put_the_ball_away(&mut self) {
        self.ball = None;
    }

    /// Answers a hand that picks up, carries or lets go of a pet or the ball.
    pub fn handle(&mut self, gesture: Gesture, now: Time) {
        match gesture {
            Gesture::PickUp(Layer::Pet(id), from, to) => {
                let Some(pet) = self.creature_mut(id) else { return };
                pet.play([]);
                pet.bubble.hush();
                pet.roamer.grab(from, now);
                pet.roamer.drag(to, now);
            }
            Gesture::Carry(Layer::Pet(id), to) if let Some(pet) = self.creature_mut(id) => {
                pet.roamer.drag(to, now);
            }
            Gesture::LetGo(Layer::Pet(id)) if let Some(pet) = self.creature_mut(id) => {
                pet.roamer.release(now);
            }
            _ => self.handle_the_ball(gesture, now),
        }
    }

    fn handle_the_ball(&mut self, gesture: Gesture, now: Time) {
        let Some(BallInPlay { ball, chaser, .. }) = &mut self.ball else { return };
        let Some(chaser) = self.creatures.get(chaser) else { return };
        match gesture {
            Gesture::PickUp(Layer::Ball, _, to) | Gesture::Carry(Layer::Ball, to) => {
                ball.drag(to, &chaser.roamer, now);
            }
            Gesture::LetGo(Layer::Ball) => ball.release(&chaser.roamer, now),
            _ => {}
        }
    }

    /// The next words that a bubble is waiting for.
    pub fn wants_lettering(&self) -> Option<&Lettering> {
        self.creatures.values().find_map(|creature| creature.bubble.wants())
    }

    /// With `None`, the words could not be drawn.
    pub fn take_words(&mut self, lettering: &Lettering, words: Option<&Picture>, now: Time) {
        for Creature { bubble, roamer, .. } in self.creatures.values_mut() {
            let lasts = bubble.take_words(&self.studio, lettering, words, roamer.monitor(), now);
            // It is hard to read a bubble that strolls away. But a ball will not wait, and nor
            // will an outing.
            if let Some(lasts) = lasts
                && self.ball.is_none()
                && !roamer.is_leaving()
            {
                roamer.pause(lasts, now);
            }
        }
    }

    /// Gives the creature that has just caught the ball, if one has.
    pub fn advance(&mut self, now: Time) -> Option<Id> {
        for creature in self.creatures.values_mut() {
            creature.advance(now);
        }

        let play = self.ball.as_mut()?;
        let chaser = play.chaser;
        let is_caught = play.ball.advance(&mut self.creatures.get_mut(&chaser)?.roamer, now);
        play.goes_at = play.ball.is_lying().then(|| play.goes_at.unwrap_or(now + BALL_LIES_FOR));
        self.ball.take_if(|play| play.goes_at.is_some_and(|at| at <= now));
        is_caught.then_some(chaser)
    }

    pub fn deadline(&self) -> Option<Time> {
        let ball = self.ball.as_ref().and_then(|play| play.ball.deadline().or(play.goes_at));
        self.creatures.values().filter_map(Creature::deadline).chain(ball).min()
    }

    fn bubble_of(&mut self, id: Id) -> Option<Sprite> {
        let post = self.sign_of(id);
        let creature = self.creatures.get_mut(&id)?;
        let pixel_size = creature.looks().pixel_size(creature.roamer.monitor());
        let Creature { bubble, roamer, .. } = creature;
        let monitor = roamer.monitor();

        // While it is out, the sign of a job stands by its own.
        if roamer.figure().is_none() {
            let post = post?;
            let margin = post.width() * 0.3;
            return bubble.sign(
                Rect { left: post.left - margin, right: post.right + margin, ..post },
                monitor,
            );
        }

        let bounds = roamer.bounds();
        let words =
            bubble.speech(&self.studio, bounds, monitor).or_else(|| bubble.sign(bounds, monitor));
        if words.is_some() || roamer.is_held() {
            return words;
        }
        bubble.thought(&self.studio, bounds, pixel_size, monitor)
    }

    /// Every picture, from back to front. The pets' eyes follow the pointer.
    pub fn sprites(&mut self, pointer: Option<Point>) -> Vec<Placed> {
        let mut all = vec![];
        for id in Vec::from_iter(self.creatures.keys().copied()) {
            let bubble = self.bubble_of(id);
            let Some(creature) = self.creatures.get_mut(&id) else { continue };
            let monitor = creature.roamer.monitor().clone();
            let mut place = |layer, sprite: Option<Sprite>| {
                all.extend(sprite.map(|sprite| Placed { layer, sprite, monitor: monitor.clone() }));
            };

            if creature.is_wild {
                place(Layer::Wild(id), creature.sprite(None));
            } else {
                place(Layer::Pet(id), creature.sprite(pointer));
            }
            place(Layer::Bubble(id), bubble);

            for (prop_id, drawn) in self.props.iter().filter(|(_, it)| it.prop.owner == id) {
                let mut sprite =
                    Sprite::standing(Rc::clone(&drawn.picture), drawn.prop.at, &monitor);
                // The sack is carried in from out of sight.
                if drawn.prop.kind != PropKind::Sack {
                    sprite = sprite.kept_within(&monitor);
                }
                let is_furniture = matches!(drawn.prop.kind, PropKind::Furniture(_));
                place(
                    if is_furniture { Layer::Furniture(*prop_id) } else { Layer::Prop(*prop_id) },
                    Some(sprite),
                );
            }
            // That movement has a ball of its own.
            let holds_the_ball =
                creature.roamer.figure().is_some_and(|it| it.movement == Movement::Carry);
            if let Some(BallInPlay { ball, pictures, .. }) =
                self.ball.as_ref().filter(|it| it.chaser == id && !holds_the_ball)
            {
                let picture = Rc::clone(&pictures[ball.quarter()]);
                place(Layer::Ball, Some(Sprite::standing(picture, ball.at(), &monitor)));
            }
        }
        all.sort_by_key(|placed| placed.layer);
        all
    }
}
