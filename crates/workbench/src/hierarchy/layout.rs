//! Places boxes in rows, and routes the lines between them, after Sugiyama.

const BOX_GAP: f64 = 16.0;
const ROW_GAP: f64 = 62.0;

/// A box, or the gap that a long line keeps for itself in a row that it passes.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub row: usize,
    pub width: f64,
    pub height: f64,
    /// The middle of its top edge.
    pub x: f64,
    pub y: f64,
}

pub struct Layout {
    /// The boxes, in the order given, and then the gaps.
    pub nodes: Vec<Node>,
    /// For each line, the nodes that it passes, both ends included.
    pub routes: Vec<Vec<usize>>,
    pub width: f64,
    pub height: f64,
}

impl Layout {
    /// Each line must run from a box to one in a lower row.
    pub fn new(mut nodes: Vec<Node>, lines: &[(usize, usize)]) -> Self {
        let mut routes = Vec::new();
        for &(high, low) in lines {
            let first_gap = nodes.len();
            let passed = nodes[high].row + 1..nodes[low].row;
            nodes.extend(passed.map(|row| Node { row, ..Node::default() }));
            routes.push([high].into_iter().chain(first_gap..nodes.len()).chain([low]).collect());
        }
        let mut layout = Self { nodes, routes, width: 0.0, height: 0.0 };
        let rows = layout.untangle();
        layout.spread(&rows);
        layout.stack(&rows);
        layout
    }

    fn links(&self) -> Vec<(usize, usize)> {
        self.routes.iter().flat_map(|route| route.windows(2)).map(|it| (it[0], it[1])).collect()
    }

    /// Orders each row so that few lines cross: sweeps by mean neighbour, from several starts.
    fn untangle(&self) -> Vec<Vec<usize>> {
        let links = self.links();
        let depth = self.nodes.iter().map(|node| node.row + 1).max().unwrap_or(0);
        let mut rows = vec![Vec::new(); depth];
        self.nodes.iter().enumerate().for_each(|(id, node)| rows[node.row].push(id));
        let mut best = (usize::MAX, rows.clone());
        for start in 0..24_u64 {
            let mut place = vec![0.0; self.nodes.len()];
            let scatter = |id: usize| xxhash_rust::xxh3::xxh3_64_with_seed(&[id as u8], start);
            for row in &mut rows {
                row.sort_by_key(|&id| scatter(id));
                number(row, &mut place);
            }
            for sweep in 0..3 * 2 * depth {
                let (level, downward) = (sweep % depth, sweep / depth % 2 == 0);
                let row = &mut rows[if downward { level } else { depth - 1 - level }];
                for &id in row.iter() {
                    let side = links.iter().map(|&(a, b)| if downward { (a, b) } else { (b, a) });
                    let neighbours = side.filter(|link| link.1 == id).map(|link| place[link.0]);
                    place[id] = mean(neighbours).unwrap_or(place[id]);
                }
                row.sort_by(|&a, &b| place[a].total_cmp(&place[b]));
                number(row, &mut place);
            }
            let crosses = |&(a, b): &(usize, usize), &(c, d): &(usize, usize)| {
                self.nodes[a].row == self.nodes[c].row && place[a] < place[c] && place[b] > place[d]
            };
            let crossings = links.iter().flat_map(|one| links.iter().filter(|it| crosses(one, it)));
            best = best.min((crossings.count(), rows.clone()));
        }
        best.1
    }

    /// Draws each node towards its neighbours, keeping the order of its row and the widest row's span.
    fn spread(&mut self, rows: &[Vec<usize>]) {
        let links = self.links();
        let span = |row: &Vec<usize>| row.iter().map(|&id| self.nodes[id].width + BOX_GAP).sum();
        self.width = rows.iter().map(span).fold(0.0, f64::max);
        for row in rows.iter().cycle().take(20 * rows.len()) {
            // Less the room that those on its left need, the positions must not decrease; the best
            // such fit pools each run of neighbours that are out of order.
            let (mut pools, mut room) = (Vec::<(f64, f64)>::new(), 0.0);
            for &id in row {
                let half = (self.nodes[id].width + BOX_GAP) / 2.0;
                let ends = links.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                let neighbours = ends.filter(|link| link.0 == id).map(|link| self.nodes[link.1].x);
                let mut pool = (mean(neighbours).unwrap_or(self.nodes[id].x) - room - half, 1.0);
                while let Some(left) = pools.pop_if(|left| left.0 / left.1 > pool.0 / pool.1) {
                    pool = (left.0 + pool.0, left.1 + pool.1);
                }
                pools.push(pool);
                self.nodes[id].x = room + half;
                room += 2.0 * half;
            }
            let shifts =
                pools.iter().flat_map(|&(sum, n)| std::iter::repeat_n(sum / n, n as usize));
            for (&id, shift) in row.iter().zip(shifts) {
                self.nodes[id].x += shift.min(self.width - room).max(0.0).round();
            }
        }
    }

    /// Sets the rows one under another. A box that is not the tallest of the top row stands on its
    /// floor, and a gap is as tall as its row, so that lines bend only between rows.
    fn stack(&mut self, rows: &[Vec<usize>]) {
        for (level, row) in rows.iter().enumerate() {
            let height = row.iter().map(|&id| self.nodes[id].height).fold(0.0, f64::max);
            let top = if level == 0 { 0.0 } else { self.height + ROW_GAP };
            for &id in row {
                let node = &mut self.nodes[id];
                node.height = if node.width == 0.0 { height } else { node.height };
                node.y = top + if level == 0 { height - node.height } else { 0.0 };
            }
            self.height = top + height;
        }
    }

    /// The bottom of the row that a node is in.
    pub fn floor(&self, id: usize) -> f64 {
        let row = self.nodes.iter().filter(|node| node.row == self.nodes[id].row);
        row.map(|node| node.y + node.height).fold(0.0, f64::max)
    }
}

/// Gives each node its place in its row, from 0 to 1.
fn number(row: &[usize], place: &mut [f64]) {
    for (at, &id) in row.iter().enumerate() {
        place[id] = (at as f64 + 0.5) / row.len() as f64;
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}
