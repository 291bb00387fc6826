//! A chart as SVG. Each connected part is laid out by itself, and the parts are set in rows.

use layout::core::base::Orientation;
use layout::core::color::Color;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::Point;
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, LineEndKind, ShapeKind};
use layout::topo::layout::VisualGraph;
use pathfinding::prelude::connected_components;
use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use super::{Chart, TooLarge};

pub const MOST_NODES: usize = 1200;
const FONT: f64 = 14.0;
const LINE: f64 = 17.0;
const PAGE_WIDTH: f64 = 1500.0;

pub fn draw(chart: &Chart, title: &str) -> Result<String, TooLarge> {
    let mut neighbours = vec![Vec::new(); chart.nodes.len()];
    for &(from, to) in &chart.edges {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let nodes: Vec<usize> = (0..chart.nodes.len()).collect();
    let mut parts: Vec<Vec<usize>> =
        connected_components(&nodes, |&node| neighbours[node].clone()).into_iter().map(Vec::from_iter).collect();
    parts.iter_mut().for_each(|part| part.sort_unstable());
    parts.sort();
    let (mut body, mut at, mut size) = (String::new(), Point::zero(), Point::zero());
    for part in &parts {
        let canvas = lay_out(chart, part)?;
        if at.x + canvas.size.x > PAGE_WIDTH.max(size.x) {
            at = Point::new(0.0, size.y);
        }
        body +=
            &format!("<g transform=\"translate({:.0} {:.0})\">\n{}{}</g>\n", at.x, at.y, canvas.arrows, canvas.boxes);
        at.x += canvas.size.x;
        size = Point::new(size.x.max(at.x), size.y.max(at.y + canvas.size.y));
    }
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0}\" height=\"{1:.0}\" viewBox=\"0 0 {0:.0} {1:.0}\" \
         font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{FONT}\" text-anchor=\"middle\">\n<title>{2}</title>\n\
         <marker id=\"head\" viewBox=\"0 0 10 8\" refX=\"10\" refY=\"4\" markerWidth=\"9\" markerHeight=\"7\" orient=\"auto\">\
         <path d=\"M0 0L10 4L0 8z\" fill=\"#456\"/></marker>\n\
         <marker id=\"tail\" viewBox=\"0 0 10 8\" refX=\"0\" refY=\"4\" markerWidth=\"9\" markerHeight=\"7\" orient=\"auto\">\
         <path d=\"M10 0L0 4L10 8z\" fill=\"#456\"/></marker>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n",
        size.x,
        size.y,
        escape(title)
    ))
}

fn lay_out(chart: &Chart, part: &[usize]) -> Result<Canvas, TooLarge> {
    if part.len() > MOST_NODES {
        return Err(TooLarge(part.len()));
    }
    let mut graph = VisualGraph::new(Orientation::TopToBottom);
    let mut add = |&node: &usize| {
        let label = chart.wrapped_label(node);
        let widest = label.lines().map(UnicodeWidthStr::width).max().unwrap_or(0) as f64;
        let size = Point::new(widest * FONT * 0.56 + 22.0, label.lines().count() as f64 * LINE + 14.0);
        let look = StyleAttr::new(
            Color::fast("black"),
            1,
            Some(Color::new(chart.nodes[node].1.look().0 << 8 | 0xff)),
            0,
            FONT as usize,
        );
        let mut element = Element::create(ShapeKind::new_box(&label), look, Orientation::LeftToRight, size);
        element.pos = layout::core::geometry::Position::new(Point::zero(), size, Point::zero(), Point::new(22.0, 38.0));
        graph.add_node(element)
    };
    let handles: Vec<_> = part.iter().map(&mut add).collect();
    for (from, to) in chart.edges.iter().filter(|(from, to)| from != to) {
        let both_ways = chart.edges.binary_search(&(*to, *from)).is_ok();
        if let (Ok(first), Ok(second), false) =
            (part.binary_search(from), part.binary_search(to), both_ways && from > to)
        {
            let start = if both_ways { LineEndKind::Arrow } else { LineEndKind::None };
            graph.add_edge(Arrow { start, ..Arrow::simple("") }, handles[first], handles[second]);
        }
    }
    let mut canvas = Canvas { boxes: String::new(), arrows: String::new(), size: Point::zero() };
    graph.do_it(false, part.len() > 150, false, &mut canvas);
    Ok(canvas)
}

struct Canvas {
    boxes: String,
    arrows: String,
    size: Point,
}

impl Canvas {
    fn cover(&mut self, point: Point) {
        self.size = Point::new(self.size.x.max(point.x + 20.0), self.size.y.max(point.y + 20.0));
    }
}

impl RenderBackend for Canvas {
    fn draw_rect(&mut self, at: Point, size: Point, look: &StyleAttr, _: Option<String>, _: Option<ClipHandle>) {
        self.cover(at.add(size));
        let fill = look.fill_color.map(|colour| colour.to_web_color()).unwrap_or_default();
        self.boxes += &format!(
            "<rect x=\"{:.0}\" y=\"{:.0}\" width=\"{:.0}\" height=\"{:.0}\" rx=\"6\" fill=\"{}\" stroke=\"#456\"/>\n",
            at.x,
            at.y,
            size.x,
            size.y,
            fill.get(..7).unwrap_or("white")
        );
    }

    fn draw_text(&mut self, centre: Point, text: &str, _: &StyleAttr) {
        let top = centre.y - (text.lines().count() as f64 - 1.0) * LINE / 2.0 + FONT * 0.35;
        for (row, line) in text.lines().enumerate() {
            self.boxes +=
                &format!("<text x=\"{:.0}\" y=\"{:.0}\">{}</text>\n", centre.x, top + row as f64 * LINE, escape(line));
        }
    }

    /// The first pair is a point and its control point, and each later pair is the other way round.
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        _: bool,
        heads: (bool, bool),
        _: &StyleAttr,
        _: Option<String>,
        _: &str,
    ) {
        let mut data = String::new();
        for (index, &(first, second)) in path.iter().enumerate() {
            self.cover(second);
            let (before, between) = [("M", " C"), (" ", " "), (" S", " ")][index.min(2)];
            data += &format!("{before}{:.0} {:.0}{between}{:.0} {:.0}", first.x, first.y, second.x, second.y);
        }
        let tail = if heads.0 { " marker-start=\"url(#tail)\"" } else { "" };
        let head = if heads.1 { " marker-end=\"url(#head)\"" } else { "" };
        self.arrows +=
            &format!("<path d=\"{data}\" fill=\"none\" stroke=\"#456\" stroke-width=\"1.2\"{tail}{head}/>\n");
    }

    fn draw_line(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_circle(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}
