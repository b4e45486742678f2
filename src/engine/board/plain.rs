//! Movement and sight written straight from the rules, with no table and no bit trick.
//! The tests hold the fast code to these, and the benchmarks time them side by side.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::geometry::STEPS;
use super::*;

pub type CostMap = BTreeMap<Square, usize>;

/// The board as one mover finds it.
pub struct Plain<'a> {
    pub board: &'a Board<'a>,
    pub mover: Mover,
}

fn dijkstra(sources: &[Square], step: impl Fn(Square, Square) -> Option<usize>) -> CostMap {
    let mut costs = CostMap::new();
    let mut queue: BinaryHeap<_> = sources.iter().map(|&place| Reverse((0, place))).collect();
    while let Some(Reverse((cost, place))) = queue.pop() {
        if costs.contains_key(&place) {
            continue;
        }
        costs.insert(place, cost);
        for next in STEPS.iter().filter_map(|&(dx, dy)| place.offset(dx, dy)) {
            queue.extend(step(place, next).map(|price| Reverse((cost + price, next))));
        }
    }
    costs
}

fn flanks(from: Square, to: Square) -> Vec<Square> {
    if from.x() == to.x() || from.y() == to.y() {
        return Vec::new();
    }
    let mut flanks = vec![Square::new(to.x(), from.y()), Square::new(from.x(), to.y())];
    flanks.sort();
    flanks
}

fn touch(a: &[Square], b: &[Square]) -> bool {
    let beside = |p: &Square, q: &Square| p.x().abs_diff(q.x()) + p.y().abs_diff(q.y()) == 1;
    !a.iter().any(|p| b.contains(p)) && a.iter().any(|p| b.iter().any(|q| beside(p, q)))
}

impl Plain<'_> {
    /// The fast code, for the same mover.
    pub fn scout(&self, goal: Goal) -> Scout<'_> {
        let mut scout = Scout::new(self.board, self.mover);
        scout.aim(goal);
        scout
    }

    pub fn enemies(&self) -> Set<FigureId> {
        self.board.enemies_of(self.mover.figure)
    }

    fn start(&self) -> Square {
        self.board.base(self.mover.figure).place
    }

    fn squares_of(&self, figure: FigureId) -> Vec<Square> {
        self.board.base(figure).squares().collect()
    }

    /// The squares under the mover at a place, short of any that lie off the largest board.
    fn under(&self, place: Square) -> Vec<Square> {
        let side = self.board.base(self.mover.figure).size.side() as isize;
        (0..side * side).filter_map(|n| place.offset(n % side, n / side)).collect()
    }

    fn on_wall(&self, place: Square) -> bool {
        let under = self.under(place);
        under.len() < self.squares_of(self.mover.figure).len()
            || under.iter().any(|&square| self.is_wall(square))
    }

    /// A locked door is one too.
    fn is_wall(&self, square: Square) -> bool {
        let drawn = self.board.terrain();
        let locked = drawn.doors_of(self.board.locks());
        !drawn.layout.floor.contains(square)
            || drawn.door_at(square).is_some_and(|door| locked.contains(door))
    }

    fn doors_among(&self, squares: &[Square]) -> Set<DoorId> {
        let door_squares = |door| self.board.terrain().door_squares(door);
        let closed = self.board.closed_doors().iter();
        closed.filter(|&door| door_squares(door).iter().any(|s| squares.contains(s))).collect()
    }

    pub fn doors_at(&self, place: Square) -> Set<DoorId> {
        self.doors_among(&self.under(place))
    }

    fn on_solid(&self, place: Square) -> bool {
        self.on_wall(place) || !self.doors_at(place).is_empty()
    }

    fn others_at(&self, place: Square) -> Vec<FigureId> {
        let under = self.under(place);
        let others = self.board.figures() - Set::only(self.mover.figure);
        others
            .iter()
            .filter(|&f| self.board.base(f).squares().any(|s| under.contains(&s)))
            .collect()
    }

    fn is_engaged(&self, friend: FigureId) -> bool {
        let squares = self.squares_of(friend);
        self.enemies().iter().any(|enemy| touch(&squares, &self.squares_of(enemy)))
    }

    pub fn step_cost(&self, from: Square, to: Square) -> Option<usize> {
        let costs = self.board.costs;
        let blocks = |&other: &FigureId| self.enemies().contains(other) || self.is_engaged(other);
        let barred = if self.mover.opens_doors { self.on_wall(to) } else { self.on_solid(to) };
        let flanks = flanks(from, to);
        let pinched = !flanks.is_empty() && flanks.iter().all(|&flank| self.on_solid(flank));
        if barred || pinched || self.others_at(to).iter().any(blocks) {
            return None;
        }
        let squeezes = flanks.iter().any(|&f| self.on_solid(f) || !self.others_at(f).is_empty());
        let opens = !self.doors_at(to).is_empty() && self.doors_at(from).is_empty();
        let disengages = from == self.start() && self.is_engaged(self.mover.figure);
        let extras =
            [(squeezes, costs.squeeze), (opens, costs.door), (disengages, costs.disengage)];
        Some(1 + extras.iter().map(|&(due, cost)| if due { cost.into() } else { 0 }).sum::<usize>())
    }

    pub fn reachable(&self, points: usize) -> CostMap {
        let near = |to: Square| to.length_to(self.start()) <= points;
        let mut costs = dijkstra(&[self.start()], |a, b| near(b).then(|| self.step_cost(a, b))?);
        costs.retain(|&place, cost| *cost <= points && self.others_at(place).is_empty());
        costs
    }

    fn is_goal(&self, goal: Goal, place: Square) -> bool {
        let (terrain, under) = (self.board.terrain(), self.under(place));
        match goal {
            Goal::Contact(figures) => figures.iter().any(|f| touch(&under, &self.squares_of(f))),
            Goal::Door(door) => touch(&under, terrain.door_squares(door)),
            Goal::Markers(markers) => markers.iter().any(|m| under.contains(&terrain.marker(m))),
            Goal::Square(square) => under.contains(&square),
            Goal::Area(area) => under.iter().any(|&s| terrain.layout.area(area).contains(s)),
        }
    }

    fn stops_route(&self, place: Square, doors_open: bool) -> bool {
        if doors_open { self.on_wall(place) } else { self.on_solid(place) }
    }

    fn route_step(&self, from: Square, to: Square, doors_open: bool) -> Option<usize> {
        let solid = |&place: &Square| self.stops_route(place, doors_open);
        match flanks(from, to).into_iter().filter(solid).count() {
            _ if solid(&to) => None,
            0 => Some(1),
            1 => Some(1 + usize::from(self.board.costs.squeeze)),
            _ => None,
        }
    }

    fn routes(&self, goal: Goal, doors_open: bool) -> CostMap {
        let places = self.board.terrain().layout.floor.iter();
        let targets: Vec<_> =
            places.filter(|&p| !self.stops_route(p, doors_open) && self.is_goal(goal, p)).collect();
        dijkstra(&targets, |from, to| self.route_step(from, to, doors_open))
    }

    pub fn route_distance(&self, goal: Goal) -> Option<usize> {
        self.routes(goal, self.mover.opens_doors).get(&self.start()).copied()
    }

    pub fn arrive(&self, goal: Goal, points: usize) -> Option<Square> {
        let on_goal = self.reachable(points).into_iter().filter(|&(p, _)| self.is_goal(goal, p));
        on_goal.min_by_key(|&(place, cost)| (cost, place)).map(|(place, _)| place)
    }

    /// With `sign` 1 the place nearest to the goal, with -1 the farthest.
    pub fn head(&self, goal: Goal, points: usize, sign: isize) -> Square {
        let routes = self.routes(goal, self.mover.opens_doors);
        let rank = |(place, cost)| Some((sign * *routes.get(&place)? as isize, cost, place));
        self.reachable(points)
            .into_iter()
            .filter_map(rank)
            .min()
            .map_or(self.start(), |best| best.2)
    }

    /// Where it goes if it takes the route that `unlocked` has, when it has none itself.
    pub fn head_for_gate(&self, goal: Goal, points: usize, unlocked: &Self) -> Square {
        let guide = if self.route_distance(goal).is_some() { self } else { unlocked };
        let routes = guide.routes(goal, self.mover.opens_doors);
        let rank = |(place, cost)| Some((*routes.get(&place)?, cost, place));
        self.reachable(points)
            .into_iter()
            .filter_map(rank)
            .min()
            .map_or(self.start(), |best| best.2)
    }

    pub fn escort(&self, goal: Goal, points: usize) -> Square {
        let routes = self.routes(goal, self.mover.opens_doors);
        let rank =
            |(place, cost)| Some((*routes.get(&place).filter(|&&left| left > 0)?, cost, place));
        let best = self.reachable(points).into_iter().filter_map(rank).min();
        best.map_or(self.start(), |best| best.2)
    }

    pub fn blocking_door(&self, goal: Goal) -> Option<DoorId> {
        if self.mover.opens_doors || self.route_distance(goal).is_some() {
            return None;
        }
        let routes = self.routes(goal, true);
        let mut at = self.start();
        loop {
            let left = *routes.get(&at)?;
            let on_route = |&next: &Square| {
                self.route_step(at, next, true).is_some_and(|cost| routes[&next] + cost == left)
            };
            let next = STEPS.iter().filter_map(|&(dx, dy)| at.offset(dx, dy)).find(on_route)?;
            if self.route_step(at, next, false).is_none() {
                let suspects = [vec![next], flanks(at, next)].concat();
                let mut on_floor = suspects.into_iter().filter(|&place| !self.on_wall(place));
                return on_floor.find_map(|place| self.doors_at(place).first());
            }
            at = next;
        }
    }

    fn is_solid(&self, square: Square) -> bool {
        self.is_wall(square) || !self.doors_among(&[square]).is_empty()
    }

    /// The squares whose inside a line crosses, unless it is blocked. Lengths are doubled, so that
    /// centres and corners are whole numbers.
    fn line(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        let doubled = |at: usize| 2 * at as isize + 1;
        let (x0, y0) = (doubled(from.x()), doubled(from.y()));
        let (dx, dy) = (doubled(to.x()) - x0, doubled(to.y()) - y0);
        let side = |x: usize, y: usize| (2 * x as isize - x0) * dy - (2 * y as isize - y0) * dx;
        let (left, top) = (from.x().min(to.x()), from.y().min(to.y()));
        let mut crossed = Vec::new();
        for y in top..=from.y().max(to.y()) {
            for x in left..=from.x().max(to.x()) {
                let corners = [side(x, y), side(x + 1, y), side(x, y + 1), side(x + 1, y + 1)];
                if corners.iter().any(|&c| c < 0) && corners.iter().any(|&c| c > 0) {
                    crossed.push(Square::new(x, y));
                }
                if x > left && y > top && corners[0] == 0 {
                    let sides = if dx * dy > 0 {
                        [(x - 1, y), (x, y - 1)]
                    } else {
                        [(x - 1, y - 1), (x, y)]
                    };
                    if sides.iter().all(|&(x, y)| self.is_solid(Square::new(x, y))) {
                        return None;
                    }
                }
            }
        }
        crossed.iter().all(|&square| !self.is_solid(square)).then_some(crossed)
    }

    fn lines_to(&self, other: FigureId) -> Vec<(usize, Vec<Square>)> {
        let ends = |from| self.squares_of(other).into_iter().map(move |to| (from, to));
        let pairs = self.squares_of(self.mover.figure).into_iter().flat_map(ends);
        pairs.filter_map(|(from, to)| Some((from.length_to(to), self.line(from, to)?))).collect()
    }

    pub fn sees(&self, other: FigureId) -> bool {
        !self.lines_to(other).is_empty()
    }

    pub fn shot(&self, target: FigureId, range: usize) -> Option<usize> {
        let third = self.board.figures() - Set::only(self.mover.figure) - Set::only(target);
        let taken: Vec<_> = third.iter().flat_map(|figure| self.squares_of(figure)).collect();
        let lines = self.lines_to(target).into_iter();
        let open =
            lines.filter(|(_, crossed)| !crossed.iter().any(|square| taken.contains(square)));
        open.map(|(length, _)| length).filter(|&length| length <= range).min()
    }
}

/// A map strewn with walls, doors, locks and marks.
pub fn random_layout(rng: &mut impl RngExt, width: usize, height: usize) -> Layout {
    let walls = rng.random_range(0.0..0.3);
    let squares = (0..width * height).map(|n| Square::new(n % width, n / width));
    let mut floor: Grid = squares.filter(|_| !rng.random_bool(walls)).collect();
    // Long walls with doors in them make rooms, which scattered squares seldom do.
    let (x, y) = (rng.random_range(0..width), rng.random_range(0..height));
    let cross: Vec<_> = floor.iter().filter(|square| square.x() == x || square.y() == y).collect();
    let mut door_squares: Grid = cross.sample(rng, 8).copied().collect();
    floor = floor.without(&Grid::from_iter(cross).without(&door_squares));
    let squares: Vec<_> = floor.iter().collect();
    let scattered = if squares.len() > 400 && rng.random() { DoorId::LIMIT - 8 } else { 6 };
    squares.sample(rng, scattered).for_each(|&square| door_squares.insert(square));
    let mut some = |count| squares.sample(rng, count).copied().collect::<Grid>();
    let (markers, start, exit) = (some(8).iter().collect(), some(3), some(2));
    let (areas, locks) = (vec![some(5)], Vec::new());
    let layout = Layout { width, height, floor, door_squares, markers, start, exit, areas, locks };
    let mut locks = vec![Set::EMPTY; rng.random_range(0..=3)];
    for door in Set::<DoorId>::below(layout.doors().len()) {
        if let Some(lock) = locks.get_mut(rng.random_range(0..8)) {
            lock.insert(door);
        }
    }
    Layout { locks, ..layout }
}

/// A board with random costs, some open doors and locks, and up to `figures` figures.
pub fn random_board<'t>(rng: &mut impl RngExt, terrain: &'t Terrain, figures: usize) -> Board<'t> {
    let mut cost = || {
        let most = *[3, 3, 3, 3, 3, 3, 12, 99].choose(rng).unwrap();
        rng.random_range(0..=most)
    };
    let mut board = Board::new(terrain, Costs { door: cost(), squeeze: cost(), disengage: cost() });
    terrain.locks().iter().filter(|_| rng.random_bool(0.4)).for_each(|lock| board.unlock(lock));
    let unlocked = terrain.doors() - terrain.doors_of(board.locks());
    unlocked.iter().filter(|_| rng.random_bool(0.2)).for_each(|door| board.open(door));
    let squares: Vec<_> = terrain.layout.floor.iter().collect();
    for (figure, &place) in squares.sample(rng, figures).enumerate() {
        let base =
            Base { place, size: if rng.random_bool(0.3) { Size::Large } else { Size::Small } };
        if board.is_free(base) {
            board.put(FigureId::new(figure), base, [Camp::First, Camp::Second][figure % 2]);
        }
    }
    board
}
