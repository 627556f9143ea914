//! What is on the desktop beside the pet: its ball, the sign and the finds of an outing, and a wild
//! creature that has followed it home.

use super::{Scene, grain};
use crate::{
    desktop::{
        Outlook,
        actor::Actor,
        screen::Layer,
        stage::{Sprite, size_on},
    },
    errand::Errand,
    message::Message,
};
use pocketkin_art::{Picture, Studio, Subject};
use pocketkin_protocol::{Care, Mood};
use pocketkin_roam::{Ball, Manner, Movement, Place, Point, Rect, Roamer, Side, Temper, Time};
use std::{
    rc::Rc,
    time::{Duration, SystemTime},
};

/// In the drawing's own pixels.
const BALL_SIDE: u32 = 10;
const BALL_LIES_FOR: Duration = Duration::from_secs(30);
const FINDS_LIE_FOR: Duration = Duration::from_secs(30);

/// What a picture was drawn from.
#[derive(Clone, Copy, PartialEq)]
enum Prop {
    Sign { badge: &'static str, minutes: Option<u32> },
    Finds,
}

#[derive(Default)]
pub struct Company {
    pub ball: Option<Ball>,
    ball_goes: Option<Time>,
    /// The grain, and the ball at each quarter turn.
    balls: (u32, Vec<Rc<Picture>>),
    /// Where the pet was when it went out.
    pub left_from: Option<Place>,
    /// Where the finds lie once it has put them down, and when they go.
    finds: Option<(Option<Point>, Time)>,
    prop: Option<((Prop, u32), Rc<Picture>)>,
    pub wild: Option<Actor>,
    wild_is_leaving: bool,
}

fn time_left(outlook: &Outlook) -> Option<Duration> {
    let back_at = Duration::from_secs(outlook.away?.back_at?.try_into().ok()?);
    Some(back_at.saturating_sub(SystemTime::UNIX_EPOCH.elapsed().ok()?))
}

/// Towards the nearer edge, which is where they come in.
fn outwards(pet: &Roamer, x: f64) -> f64 {
    Side::of(x - pet.monitor().work.centre().x).sign()
}

impl Company {
    pub fn toss_the_ball(&mut self, outlook: &Outlook, pet: &Roamer, now: Time) {
        let side = BALL_SIDE * grain(outlook.size, pet.monitor());
        self.ball = Some(Ball::tossed(pet, f64::from(side) / pet.monitor().density, now));
    }

    pub fn see_off(&mut self, pet: &mut Roamer, now: Time) {
        (self.left_from, self.finds) = (Some(pet.place()), None);
        pet.leave(now);
    }

    pub fn welcome_back(&mut self, pet: &mut Roamer, has_finds: bool, now: Time) {
        let spot = self.left_from.take().unwrap_or_else(|| pet.place()).on(pet.monitor());
        pet.come_back(spot.x, 0.0, now);
        self.finds = has_finds.then_some((None, now + FINDS_LIE_FOR));
    }

    pub fn deadline(&self, outlook: &Outlook, now: Time) -> Option<Time> {
        let next_minute = time_left(outlook).filter(|left| !left.is_zero());
        let next_minute =
            next_minute.map(|left| Duration::from_millis(left.as_millis() as u64 % 60_000 + 5));
        let deadlines = [
            self.ball.as_ref().and_then(|ball| ball.deadline().or(self.ball_goes)),
            self.finds.map(|(_, go)| go),
            self.wild.as_ref().and_then(Actor::deadline),
            next_minute.map(|wait| now + wait),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn sign_spot(&self, outlook: &Outlook, pet: &Roamer) -> Option<Point> {
        let place = self.left_from.clone()?;
        let up = if outlook.manner.stays { place.up } else { 0.0 };
        Some(Place { up, ..place }.on(pet.monitor()))
    }

    pub fn sign_bounds(&self, outlook: &Outlook, pet: &Roamer) -> Option<Rect> {
        let size = size_on(pet.monitor(), &self.prop.as_ref()?.1);
        let corner = self.sign_spot(outlook, pet)? - Point::new(size.x / 2.0, size.y);
        Some(Rect::new(corner, size.x, size.y))
    }

    fn prop(&self, outlook: &Outlook, pet: &Roamer) -> Option<(Prop, Point)> {
        if let Some((away, spot)) = outlook.away.zip(self.sign_spot(outlook, pet)) {
            let is_clear = (pet.bounds().centre().x - spot.x).abs() > pet.bounds().width();
            let minutes = time_left(outlook).map(|left| left.as_millis().div_ceil(60_000) as u32);
            let sign = (Prop::Sign { badge: away.badge, minutes }, spot);
            return Some(sign).filter(|_| is_clear || pet.figure().is_none());
        }
        // It carries them in ahead of it.
        let figure = pet.figure()?;
        let ahead = Point::new(figure.facing.sign() * 0.45, -0.05) * pet.bounds().width();
        self.finds.map(|(spot, _)| (Prop::Finds, spot.unwrap_or(figure.feet + ahead)))
    }

    pub fn sprites(
        &mut self,
        studio: &Studio,
        outlook: &Outlook,
        pet: &Roamer,
    ) -> Vec<(Layer, Sprite)> {
        let (monitor, mut sprites) = (pet.monitor(), vec![]);
        let grain = grain(outlook.size, monitor);
        if let Some((prop, spot)) = self.prop(outlook, pet) {
            self.prop.take_if(|(drawn, _)| *drawn != (prop, grain));
            let draw = || match prop {
                Prop::Sign { badge, minutes } => studio.sign(badge, minutes, grain),
                Prop::Finds => studio.thing("sack", grain),
            };
            let picture =
                self.prop.get_or_insert_with(|| ((prop, grain), Rc::new(draw()))).1.clone();
            let sprite = Sprite::standing(picture, spot, monitor);
            let sprite = if prop == Prop::Finds { sprite } else { sprite.kept_within(monitor) };
            sprites.push((Layer::Prop, sprite));
        }
        if let Some(ball) = &self.ball {
            if self.balls.0 != grain {
                self.balls = (grain, studio.balls(grain).into_iter().map(Rc::new).collect());
            }
            let picture = self.balls.1[ball.quarter()].clone();
            sprites.push((Layer::Ball, Sprite::standing(picture, ball.at(), monitor)));
        }
        let wild = self.wild.as_mut().and_then(|wild| wild.sprite(studio, None));
        sprites.extend(wild.map(|it| (Layer::Wild, it)));
        sprites
    }
}

impl Scene<'_> {
    pub(super) fn advance_company(&mut self, now: Time) {
        let (Some(pet), company) = (&mut self.pet, &mut self.company) else { return };
        if let Some(ball) = &mut company.ball {
            if ball.advance(&mut pet.roamer, now) {
                (self.post)(Message::Run(Errand::care(Care::Play)));
            }
            let goes = company.ball_goes.unwrap_or(now + BALL_LIES_FOR);
            company.ball_goes = ball.is_lying().then_some(goes);
        }
        company.ball.take_if(|_| company.ball_goes.take_if(|goes| *goes <= now).is_some());
        company.finds.take_if(|(_, go)| *go <= now);
        if let (Some((spot @ None, _)), Some(figure)) = (&mut company.finds, pet.roamer.figure())
            && pet.roamer.is_at_rest()
        {
            let ahead = figure.facing.sign() * 0.6 * pet.roamer.bounds().width();
            *spot = Some(figure.feet + Point::new(ahead, 0));
        }
        self.advance_the_wild(now);
    }

    fn advance_the_wild(&mut self, now: Time) {
        let (Some(pet), Some(outlook)) = (&self.pet, &self.outlook) else { return };
        let (pet, company) = (&pet.roamer, &mut self.company);
        let (bounds, subject) =
            (pet.bounds(), outlook.wild.as_ref().map(|it| Subject::new(it, Mood::Content)));
        company.wild.take_if(|wild| {
            wild.roamer.figure().is_none() || wild.roamer.monitor().name != pet.monitor().name
        });
        let goal = pet.destination().unwrap_or(bounds.centre().x);
        if let Some(subject) = subject.as_ref().filter(|_| company.wild.is_none()) {
            let manner = Manner { temper: Temper::Frozen, stays: false };
            let (looks, place) =
                ((subject, outlook.size), Some(Place::of(bounds.centre(), pet.monitor())));
            company.wild = Actor::new(&self.studio, looks, &self.desktop, manner, place, now);
            company.wild_is_leaving = false;
            if let Some(Actor { roamer, .. }) = &mut company.wild {
                // Behind the pet, unless that leaves it no room.
                let mut spot = goal + outwards(pet, goal) * bounds.width();
                if !pet
                    .monitor()
                    .work
                    .contains(Point::new(spot + (spot - goal) / 2.0, bounds.centre().y))
                {
                    spot = goal - 1.4 * (spot - goal);
                }
                roamer.keep_still(pet.is_at_rest());
                roamer.vanish();
                roamer.come_back(spot, 1.2 * bounds.width(), now);
                roamer.keep_still(false);
            }
        }
        let Some(wild) = &mut company.wild else { return };
        let gap = wild.roamer.bounds().centre().x - bounds.centre().x;
        match &subject {
            None if !std::mem::replace(&mut company.wild_is_leaving, true) => {
                wild.roamer.leave(now)
            }
            None => {}
            Some(subject) => {
                wild.dress(&self.studio, (subject, outlook.size), outlook.revision, now);
                let apart = bounds.width().midpoint(wild.roamer.bounds().width());
                let is_in_the_way = gap.abs() < 0.7 * apart && !pet.is_on_a_window();
                if pet.is_at_rest()
                    && wild.roamer.is_at_rest()
                    && (gap.abs() > 3.0 * apart || is_in_the_way)
                {
                    let x = bounds.centre().x;
                    let side = if is_in_the_way { -outwards(pet, x) } else { gap.signum() };
                    wild.roamer.go_to(x + side * 1.1 * apart, Movement::Walk, now);
                }
            }
        }
        wild.advance(&self.studio, now);
        wild.roamer.face(bounds.centre());
    }
}
