//! Draws a whole body from its skeleton, part by part from the back to the front.

use super::{
    Body,
    build::{LINE, Mount, Part},
    canvas::{Canvas, Dot},
    chain::{Chain, Sphere},
    head::Features,
    pinning::Pinning,
    skeleton::{FLOOR, Limb, Skeleton},
    vector::Vector,
};
use crate::{outfit::Worn, warp::Cel};

const TAIL_LINKS: u8 = 6;
/// A leg that is bent as far as its bones would have it looks broken at this size.
const BEND: f32 = 0.55;
/// How much longer than it should be a limb may be drawn.
const MOST_STRETCH: f32 = 1.5;

/// In degrees. A wing that is raised further is spread.
const SPREADS_AT: f32 = 50.0;

/// What is drawn, in the order of painter.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    PiecesBehind,
    Tail,
    Limb(Limb),
    Torso,
    PiecesInFront,
    Head,
}

/// A drawn figure, facing right and not yet lifted, with the places that things are put by.
pub struct Painted {
    pub cel: Cel,
    pub head: Pinning,
    pub chin: Vector,
    pub paw: Vector,
}

struct Painter<'a> {
    body: &'a Body,
    skeleton: &'a Skeleton,
    has_a_floor: bool,
    /// What it spins about.
    middle: Vector,
    /// How far it is raised after that, so that it rolls along the floor.
    raised: Vector,
    head: Pinning,
}

impl Painter<'_> {
    /// Where a joint is in the picture, once the body has turned.
    fn seen(&self, joint: Vector) -> Vector {
        Vector::new(joint.x * self.skeleton.shortening().abs(), joint.y)
    }

    fn spun(&self, point: Vector) -> Vector {
        self.middle + (point - self.middle).turned(self.skeleton.spin) + self.raised
    }

    fn sphere(&self, at: Vector, radius: f32) -> Sphere {
        let mut at = self.spun(at);
        if self.has_a_floor {
            // It may sink a little, and is then flat where it lies.
            at.y = at.y.max(FLOOR + radius * 0.8);
        }
        Sphere { at, radius }
    }

    fn torso(&self) -> Chain<'_> {
        let Skeleton { hips, shoulders, arch, breath, belly_up, .. } = *self.skeleton;
        let part = &self.body.build.torso;
        let [hips, shoulders] = [hips, shoulders].map(|joint| self.seen(joint).mid_pixel());
        let up = (shoulders - hips).direction().to_the_left();

        let sphere = |share: f32| {
            let bulge = 4.0 * share * (1.0 - share);
            let swell = breath * (0.3 + 0.2 * bulge);
            let at = hips.towards(shoulders, share) + up * (arch * bulge + swell);
            self.sphere(at, part.radius(share) + swell)
        };
        let spheres = [0.0, 0.25, 0.5, 0.75, 1.0].map(sphere).to_vec();

        // An upright body shows us its belly, until it lies down on that.
        let rolled = if self.body.build.is_upright() { up.y.max(0.0).powi(2) } else { 0.0 };
        Chain { is_reversed: belly_up, rolled, ..Chain::new(part, spheres) }
    }

    /// It is mostly hidden, and keeps the head on when that reaches far.
    fn neck<'a>(&self, plain: &'a Part) -> Chain<'a> {
        let radius = (self.body.build.torso.radius(1.0) * 0.7).min(4.0);
        let shoulders = self.sphere(self.seen(self.skeleton.shoulders).mid_pixel(), radius);
        let spheres = vec![shoulders, Sphere { at: self.head.at, radius }];
        Chain::new(plain, spheres)
    }

    fn tail(&self) -> Chain<'_> {
        let Skeleton { hips, mut tail_angle, mut tail_curl, tail_in_front, .. } = *self.skeleton;
        let part = &self.body.build.tail;
        let link = part.length.unwrap_or(0.0) / f32::from(TAIL_LINKS);
        // It is seen end on only when the body has turned most of the way.
        let mut shortening = (self.skeleton.shortening().abs() * 1.7).min(1.0);
        if self.skeleton.is_seen_from_behind() {
            // Straight up, it would be lost against the back of the head.
            shortening = 1.0;
            tail_angle = tail_angle.min(0.0);
            tail_curl = tail_curl.min(70.0);
        }

        let mut at =
            (self.seen(hips) + Vector::new(part.root.x * shortening, part.root.y)).mid_pixel();
        let mut spheres = vec![];
        for index in 0..=TAIL_LINKS {
            let share = f32::from(index) / f32::from(TAIL_LINKS);
            spheres.push(self.sphere(at, part.radius(share)));
            if self.has_a_floor && self.skeleton.spin == 0.0 {
                at.y = spheres[usize::from(index)].at.y;
            }
            let step = Vector::heading(-90.0 - tail_angle - tail_curl * share) * link;
            at = at + Vector::new(step.x * shortening, step.y);
        }
        let joined_until = if tail_in_front { 0.2 } else { f32::MIN };
        Chain { is_reversed: true, joined_until, ..Chain::new(part, spheres) }
    }

    /// Where a limb begins and ends in the picture.
    fn ends(&self, limb: Limb) -> [Vector; 2] {
        let build = &self.body.build;
        let paw = self.skeleton.paws[limb as usize];
        let ends = [self.skeleton.root(limb, build), paw.at];
        let [root, tip] = ends.map(|point| self.skeleton.place_of(limb, point, build));

        let longest = limb.length(build) * MOST_STRETCH + 3.0;
        if (tip - root).length() > longest && !paw.walks {
            return [root, root + (tip - root).direction() * longest];
        }
        [root, tip]
    }

    fn limb(&self, limb: Limb) -> Chain<'_> {
        let build = &self.body.build;
        let part = limb.part(build);
        let paw = self.skeleton.paws[limb as usize];
        let [root, tip] = self.ends(limb);
        let direction = (tip - root).direction();

        // An elbow points backwards, and a knee forwards.
        let bone = limb.length(build) / 2.0;
        let slack = (bone.powi(2) - ((tip - root).length() / 2.0).powi(2)).max(0.0).sqrt();
        let bends_forwards = limb.is_fore() == self.skeleton.belly_up;
        let bend = slack * BEND * if bends_forwards { 1.0 } else { -1.0 };
        let mut knee = root.towards(tip, 0.5) + direction.to_the_left() * bend;
        if !limb.is_fore() && paw.walks && slack > bone * 0.75 {
            // A folded leg is a haunch, which lies over its foot.
            knee = Vector::new(root.x + 1.0, root.y.max(tip.y + 1.0));
        }

        let toes_point = match paw.walks {
            true if build.is_upright() => Vector::new(1.0, 0.0),
            true if direction.x.abs() > 0.75 && !self.is_planted(limb) => direction,
            true => Vector::new(1.0, 0.0),
            false => direction.to_the_left().towards(direction, 0.5),
        };
        let toes = tip + toes_point * part.paw;
        let spheres = [(root, 0.0), (knee, 0.5), (tip, 1.0), (toes, 1.0)];

        let spheres = spheres.map(|(at, share)| self.sphere(at, part.radius(share))).to_vec();

        let is_in_view = build.is_upright() || self.skeleton.towards_us() > 0.6;
        if limb.is_far() && !is_in_view {
            return Chain { is_shaded: true, ..Chain::new(part, spheres) };
        }
        Chain { joined_until: 0.3, ..Chain::new(part, spheres) }
    }

    fn is_planted(&self, limb: Limb) -> bool {
        self.skeleton.planted(limb, &self.body.build).is_some()
    }

    /// The drawings on a joint other than the head. `angle` is how far that joint has turned.
    fn pieces(&self, on: Mount, joint: Vector, angle: f32, behind: bool) -> Vec<Vec<Dot>> {
        let mut all = vec![];
        for (piece, cutting) in self.body.pieces_on(on).filter(|(it, _)| it.behind == behind) {
            let spread = piece.spread.filter(|_| angle.abs() > SPREADS_AT);
            let cutting = spread.map_or(cutting, |picture| &self.body.cuttings[picture - 1]);
            let swing = piece.swing(cutting, self.skeleton, self.skeleton.ears);
            let pinning = Pinning {
                pin: piece.pin(),
                at: (joint + self.seen(piece.at).turned(self.skeleton.spin)).round(),
                degrees: angle + swing + self.skeleton.spin,
                stretch: Vector::new(if piece.mirrored { -1.0 } else { 1.0 }, 1.0),
            };
            let mut dots = pinning.dots(cutting);
            for dot in &mut dots {
                dot.is_joined = piece.joined;
            }
            all.push(dots);
        }
        all
    }

    fn order(&self) -> Vec<Layer> {
        use Layer::{Head, PiecesBehind, PiecesInFront, Tail, Torso};
        let [fore, far_fore, hind, far_hind] = Limb::ALL.map(Layer::Limb);
        let build = &self.body.build;
        let is_sitting_up = self.skeleton.shoulders.y - self.skeleton.hips.y > 3.0;
        let mut order = match self.skeleton.towards_us() {
            // When it sits, its head is over its back, and not beyond that.
            _ if self.skeleton.is_seen_from_behind() && is_sitting_up => {
                vec![far_fore, fore, far_hind, hind, Torso, PiecesBehind, PiecesInFront, Head, Tail]
            }
            _ if self.skeleton.is_seen_from_behind() => {
                vec![far_fore, fore, Head, far_hind, hind, Torso, PiecesBehind, PiecesInFront, Tail]
            }
            _ if build.is_upright() => {
                vec![PiecesBehind, Tail, Torso, PiecesInFront, far_hind, hind, far_fore, fore, Head]
            }
            0.6.. => {
                vec![PiecesBehind, Tail, far_hind, Torso, hind, PiecesInFront, far_fore, fore, Head]
            }
            _ => {
                vec![PiecesBehind, Tail, far_hind, far_fore, Torso, hind, fore, PiecesInFront, Head]
            }
        };

        let is_in_front = |layer: &Layer| match *layer {
            Layer::Limb(limb) => {
                limb.part(build).in_front || self.skeleton.paws[limb as usize].is_over_the_head
            }
            Tail => self.skeleton.tail_in_front,
            _ => false,
        };
        if !self.skeleton.is_seen_from_behind() {
            order.sort_by_key(is_in_front);
        }
        order
    }

    /// The parts of any layer but the head.
    fn parts(&self, layer: Layer) -> Vec<Vec<Dot>> {
        let coat = &self.body.build.coat;
        let Skeleton { hips, shoulders, .. } = *self.skeleton;
        match layer {
            Layer::Head => vec![],
            Layer::Torso => {
                let mut dots = self.neck(&Part::default()).dots(coat);
                dots.extend(self.torso().dots(coat));
                vec![dots]
            }
            Layer::PiecesBehind | Layer::PiecesInFront => {
                let behind = layer == Layer::PiecesBehind;
                let mut all = self.pieces(Mount::Hips, self.spun(self.seen(hips)), 0.0, behind);
                all.extend(self.pieces(
                    Mount::Shoulders,
                    self.spun(self.seen(shoulders)),
                    0.0,
                    behind,
                ));
                all
            }
            Layer::Tail if self.body.build.tail.radii.is_empty() => vec![],
            Layer::Tail => {
                let tail = self.tail();
                let tip = tail.spheres[usize::from(TAIL_LINKS)].at;
                let mut all = self.pieces(Mount::Tail, tip, 0.0, true);
                all.push(tail.dots(coat));
                all.extend(self.pieces(Mount::Tail, tip, 0.0, false));
                all
            }
            Layer::Limb(limb) => {
                let [root, tip] = self.ends(limb);
                let angle = (-(tip - root).degrees() / 15.0).round() * 15.0;
                let pieces = |behind| match limb {
                    Limb::Fore => self.pieces(Mount::Fore, self.spun(root), angle, behind),
                    Limb::FarFore => self.pieces(Mount::FarFore, self.spun(root), angle, behind),
                    Limb::Hind | Limb::FarHind => vec![],
                };

                let mut all = pieces(true);
                if !limb.part(&self.body.build).radii.is_empty() {
                    all.push(self.limb(limb).dots(coat));
                }
                all.extend(pieces(false));
                all
            }
        }
    }
}

impl<'a> Painter<'a> {
    fn new(body: &'a Body, skeleton: &'a Skeleton, worn: &[Worn]) -> Self {
        let has_a_floor = !skeleton.hangs && (skeleton.lift.y < 1.0 || skeleton.spin != 0.0);
        let is_spun = skeleton.spin != 0.0;
        let seen = |joint: Vector| Vector::new(joint.x * skeleton.shortening().abs(), joint.y);
        let head = body.pin_the_head(skeleton, seen(skeleton.chin), has_a_floor && !is_spun);
        let mut painter = Self {
            body,
            skeleton,
            has_a_floor: false,
            middle: Vector::default(),
            raised: Vector::default(),
            head,
        };

        if is_spun {
            painter.middle = head.at.towards(seen(skeleton.hips), 0.3).round();
            painter.head.at = painter.spun(head.at).round();
            painter.head.degrees += skeleton.spin;
        }
        if is_spun && !skeleton.hangs {
            let torso = painter.torso().spheres;
            let bottoms = torso.iter().map(|sphere| sphere.at.y - sphere.radius);
            let clothes = worn.iter().flat_map(|it| painter.head.dots(&body.cutting_of(it)));
            let bottoms = bottoms.chain(clothes.map(|dot| dot.at[1] as f32));
            let lowest = bottoms.fold(painter.head.at.y - body.depth_of(painter.head), f32::min);
            painter.raised = Vector::new(0.0, FLOOR - lowest).round();
            painter.head.at = painter.head.at + painter.raised;
        }
        Self { has_a_floor, ..painter }
    }
}

impl Body {
    pub(super) fn figure(&self, skeleton: &Skeleton, features: &Features) -> Painted {
        let painter = Painter::new(self, skeleton, features.worn);
        let head = painter.head;
        let floor = (!skeleton.hangs).then(|| -skeleton.lift.round().y as i32);
        let mut canvas = Canvas::new(self.build.coat[LINE][0].0, floor);
        for layer in painter.order() {
            if layer == Layer::Head {
                self.draw_the_head(&mut canvas, skeleton, head, features);
            }
            for dots in painter.parts(layer) {
                canvas.add(&dots);
            }
            if layer == Layer::Torso {
                canvas.mark_the_trunk();
            }
        }

        let chin = head.place_of(Vector::new(head.pin.x, self.skull.corners()[3].y));
        Painted { cel: canvas.finish(), head, chin, paw: painter.ends(Limb::FarFore)[1] }
    }
}
