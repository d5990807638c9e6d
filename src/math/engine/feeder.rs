//! The order in which online training shows the samples, and gathering them into lanes.

use std::ops::Range;

use super::kernels::Rows;
use super::samples::TrainingSet;
use crate::base::random::{Random, Stream};
use crate::math::real::{Lanes, lanes_in};

/// One run's order. Each cycle shuffles the order of the cycle before.
#[derive(Clone)]
struct Order {
    seed: u64,
    has_begun: bool,
    random: Random,
    rows: Vec<u32>,
}

impl Order {
    fn new(seed: u64, samples: usize) -> Self {
        Self { seed, has_begun: false, random: Random::new(seed, Stream::Order), rows: (0..samples as u32).collect() }
    }
}

/// Runs that have one seed and began together see the same rows, which is several times cheaper.
#[expect(clippy::large_enum_variant, reason = "a trainer has just one")]
enum Orders {
    Shared(Order),
    /// None in a lane that has no run.
    Own(Vec<Option<Order>>),
}

pub struct Feeder<'a, R> {
    set: TrainingSet<'a>,
    orders: Orders,
    x: Vec<R>,
    shared_x: Vec<f64>,
    d: Vec<R>,
    c: Vec<R>,
}

impl<'a, R: Lanes> Feeder<'a, R> {
    pub fn new(set: TrainingSet<'a>, zero: R) -> Self {
        // Gathering a few rows ahead lets their cache misses overlap; more would not fit the first cache.
        let width = set.samples.width;
        let rows = (2048 / ((width + 1) * R::COUNT)).max(set.method.batch.min(24)).min(set.samples.count());
        let one = zero.constant(1.0);
        Self {
            set,
            orders: Orders::Shared(Order::new(0, if set.method.shuffle { 0 } else { set.samples.count() })),
            x: vec![one; rows * width],
            shared_x: Vec::new(),
            d: vec![zero; rows],
            c: vec![one; if set.class_weights.is_empty() { 0 } else { rows }],
        }
    }

    pub fn is_shared(&self) -> bool {
        matches!(self.orders, Orders::Shared(_))
    }

    /// Whether a run with this seed, begun now, would make the others lose their shared order.
    pub fn would_part_ways(&self, seed: u64) -> bool {
        self.set.method.shuffle
            && matches!(&self.orders, Orders::Shared(order) if order.has_begun || order.seed != seed)
    }

    /// A run begins in `lane`, beside those in `busy`.
    pub fn restart(&mut self, lane: usize, seed: u64, busy: u64) {
        let fresh = || Order::new(seed, self.set.samples.count());
        if !self.set.method.shuffle {
            return;
        } else if busy == 0 {
            self.orders = Orders::Shared(fresh());
        } else if let (true, Orders::Shared(shared)) = (self.would_part_ways(seed), &self.orders) {
            self.orders =
                Orders::Own((0..R::COUNT).map(|other| (busy >> other & 1 == 1).then(|| shared.clone())).collect());
        }
        if let Orders::Own(orders) = &mut self.orders {
            orders[lane] = Some(fresh());
        }
    }

    pub fn shuffle(&mut self, lanes: u64) {
        let shuffle = |order: &mut Order| {
            order.has_begun = true;
            order.random.shuffle(&mut order.rows);
        };
        match &mut self.orders {
            _ if !self.set.method.shuffle => {}
            Orders::Shared(order) => shuffle(order),
            Orders::Own(orders) => lanes_in(lanes).for_each(|lane| orders[lane].iter_mut().for_each(shuffle)),
        }
    }

    /// The table's rows in the order that `lane` sees them in this cycle.
    #[inline(always)]
    pub fn rows(&self, lane: usize) -> &[u32] {
        self.orders.rows(lane)
    }

    /// The most samples that are gathered at once.
    pub fn capacity(&self) -> usize {
        self.d.len()
    }

    /// The samples at these positions of the cycle, with x₀. `neurons` says whose targets each lane learns.
    #[inline(always)]
    pub fn gather(&mut self, positions: Range<usize>, lanes: u64, neurons: &[usize]) -> Rows<'_, R, R> {
        let (samples, count) = (self.set.samples, positions.len());
        let (width, bias) = (samples.width, usize::from(samples.has_bias));
        // Read in place, the next rows arrive from memory while one run waits for its weights.
        if R::COUNT == 1 && !self.set.method.shuffle {
            let x = R::borrowed(&samples.whole_rows()[positions.start * width..positions.end * width]);
            let d = R::borrowed(&self.set.targets[neurons[0]][positions.clone()]);
            let c = R::borrowed(self.set.class_weights.get(positions).unwrap_or_default());
            return Rows { x: x.unwrap_or_default(), d: d.unwrap_or_default(), c: c.unwrap_or_default() };
        }
        self.gather_targets(positions.clone(), lanes, neurons);
        if self.is_shared() {
            let rows = &self.orders.rows(0)[positions.start..];
            for (at, x) in self.x[..count * width].chunks_exact_mut(width).enumerate() {
                for (packed, &x) in x[bias..].iter_mut().zip(samples.inputs(rows[at] as usize)) {
                    *packed = packed.constant(x);
                }
            }
        } else {
            for lane in lanes_in(lanes) {
                for (x, &k) in self.x.chunks_exact_mut(width).zip(&self.orders.rows(lane)[positions.clone()]) {
                    for (packed, &x) in x[bias..].iter_mut().zip(samples.inputs(k as usize)) {
                        packed.set_lane(lane % R::COUNT, x);
                    }
                }
            }
        }
        Rows { x: &self.x[..count * width], d: &self.d[..count], c: self.c.get(..count).unwrap_or_default() }
    }

    /// The same without x₀, where all lanes share their order.
    #[inline(always)]
    pub fn gather_shared(&mut self, positions: Range<usize>, lanes: u64, neurons: &[usize]) -> Rows<'_, f64, R> {
        self.gather_targets(positions.clone(), lanes, neurons);
        self.shared_x.clear();
        for &k in &self.orders.rows(0)[positions.clone()] {
            self.shared_x.extend_from_slice(self.set.samples.inputs(k as usize));
        }
        Rows { x: &self.shared_x, d: &self.d[..positions.len()], c: self.c.get(..positions.len()).unwrap_or_default() }
    }

    #[inline(always)]
    fn gather_targets(&mut self, positions: Range<usize>, lanes: u64, neurons: &[usize]) {
        let TrainingSet { targets, class_weights, .. } = self.set;
        if self.is_shared() && (targets.len() == 1 || R::COUNT == 1) {
            let rows = &self.orders.rows(0)[positions];
            for (gathered, values) in [(&mut self.d, &targets[neurons[0]][..]), (&mut self.c, class_weights)] {
                for (packed, &k) in gathered.iter_mut().zip(rows) {
                    *packed = packed.constant(values[k as usize]);
                }
            }
            return;
        }
        for lane in lanes_in(lanes) {
            let rows = &self.orders.rows(lane)[positions.clone()];
            for (gathered, values) in [(&mut self.d, &targets[neurons[lane]][..]), (&mut self.c, class_weights)] {
                for (packed, &k) in gathered.iter_mut().zip(rows) {
                    packed.set_lane(lane % R::COUNT, values[k as usize]);
                }
            }
        }
    }
}

impl Orders {
    #[inline(always)]
    fn rows(&self, lane: usize) -> &[u32] {
        match self {
            Self::Shared(order) => &order.rows,
            Self::Own(orders) => orders[lane].as_ref().map_or(&[], |order| &order.rows),
        }
    }
}
