//! Tells movement what it needs to know of a puppet: its size, its frames' timing, and its routines.

use pocketkin_art::{Beat, Puppet, Studio, own_frames};
use pocketkin_roam::{Body, Monitor, Movement, Routine, Step, Surface};
use std::time::Duration;

fn surface(on: own_frames::Surface) -> Surface {
    match on {
        own_frames::Surface::Floor => Surface::Floor,
        own_frames::Surface::Ledge => Surface::Ledge,
        own_frames::Surface::Wall => Surface::Wall,
        own_frames::Surface::Ceiling => Surface::Ceiling,
    }
}

fn routines(puppet: &Puppet) -> Vec<Routine> {
    let poses = puppet.own_poses();
    let all = puppet.routines();
    let step = |step: &own_frames::RoutineStep| {
        let number = poses.binary_search(&step.pose.as_str()).ok()?;
        Some((Movement::Own(number), Duration::from_millis(step.ms.into())))
    };
    let sequel = |(wanted, chances): (&String, &u32)| {
        Some((all.iter().position(|(name, _)| name == wanted)?, *chances))
    };

    let routine = |(_, routine): &(&str, &own_frames::Routine)| Routine {
        often: routine.often,
        on: surface(routine.on),
        steps: routine.steps.iter().filter_map(step).collect(),
        next: routine.next.iter().filter_map(sequel).collect(),
        rests: routine.rests,
    };
    all.iter().map(routine).collect()
}

pub(crate) fn body(studio: &Studio, puppet: &Puppet, monitor: &Monitor) -> Body {
    let jointed = if puppet.has_a_body() { Movement::JOINTED } else { &[] };
    let drawn = Movement::DRAWN.iter().filter(|it| puppet.frames_of(it.as_str()) > 0);
    let usual = Movement::ALL.iter().chain(jointed).chain(drawn).map(|it| (*it, it.as_str()));
    let own = (0..).map(Movement::Own).zip(puppet.own_poses());

    let step = |Beat { lasts, travel }| Step { lasts, travel: travel / monitor.density };
    let steps =
        |(movement, pose)| (movement, puppet.beats(studio, pose).into_iter().map(step).collect());
    Body {
        width: f64::from(puppet.width) / monitor.density,
        height: f64::from(puppet.height) / monitor.density,
        steps: usual.chain(own).map(steps).collect(),
        routines: routines(puppet),
    }
}
