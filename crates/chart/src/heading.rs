//! The title of a chart of frames, and the headline figures under it.

use kzdem_analysis::{Contact, Frame, Jump};
use kzdem_coach::Comparison;
use kzdem_physics::Buttons;

use super::figure::Figure;
use super::window::{Window, wall_name};
use kzdem_report::digits::{fixed, or_unknown, percent, shown, signed};
use kzdem_report::{Language, keys, say, words};

/// With more figures than this there is no room for the frames, which the axis has too.
const MAX_FIGURES: usize = 5;

impl Window<'_> {
    /// A figure with a title and the headline figures, and nothing in it yet.
    pub fn figure(&self) -> Figure {
        let language = self.language;
        let jump = self.subject.analysis().jumps().iter().find(|jump| jump.indices == self.focus);
        let (what, mut figures) = match (&self.contacts[..], jump) {
            (_, Some(jump)) => {
                let kind = words::jump_type(language, jump);
                (say!(language, "title-jump", kind, id = jump.id), jump_figures(language, jump, 1))
            }
            ([contact], _) if contact.indices == self.focus => {
                let kind = words::contact_kind(language, contact.kind);
                (format!("{kind} #{}", contact.id), self.contact_figures(contact))
            }
            ([first, .., last], _)
                if first.ride == last.ride && (first.indices.start..last.indices.end) == self.focus =>
            {
                (say!(language, "title-ride", ride = first.ride), self.stretch_figures())
            }
            _ => (say!(language, "title-movement"), self.stretch_figures()),
        };
        let [first, last] = self.focus_ends().map(|frame| frame.map_or(0, |frame| frame.number()));
        figures.extend((figures.len() <= MAX_FIGURES).then(|| words::frames(language, first, last)));
        Figure { title: self.title(what), subtitle: language.phrases(figures), ..Figure::default() }
    }

    /// `what` the focus is, with who, where and when.
    pub fn title(&self, what: String) -> String {
        let who = words::who_and_where(self.language, self.subject.info());
        let time = words::clock(self.language, self.focused().next().map_or(0.0, |frame| frame.time_s()));
        say!(self.language, "title-chart", what, who, time)
    }

    /// `heading` with the figures of `frame` under its title.
    pub fn with_readings(&self, heading: &Figure, frame: Frame<'_>) -> Figure {
        let language = self.language;
        let speed = or_unknown(frame.speed().map(|speed| shown(speed, 1)));
        let push = frame
            .u_deg()
            .zip(frame.dv())
            .map(|(u, dv)| say!(language, "figure-push", u = shown(u, 1), dv = shown(dv, 1)));
        let held = frame.keys().map(|held| match held & Buttons::MOVE_KEYS {
            held if held.is_empty() => say!(language, "legend-no-key"),
            held => say!(language, "figure-keys", keys = keys::names(held)),
        });
        let figures = [say!(language, "figure-frame", frame = frame.number(), speed)]
            .into_iter()
            .chain(held)
            .chain(push);
        Figure { subtitle: language.phrases(figures), ..heading.clone() }
    }

    fn focus_ends(&self) -> [Option<Frame<'_>>; 2] {
        [self.focused().next(), self.focused().last()]
    }

    fn stretch_figures(&self) -> Vec<String> {
        let [from, to] = self.focus_ends().map(|frame| {
            let speed = frame.and_then(|frame| frame.speed());
            speed.map_or_else(|| say!(self.language, "figure-unknown"), |speed| shown(speed, 1))
        });
        vec![
            say!(self.language, "figure-speeds", from, to),
            say!(self.language, "figure-contacts", count = self.contacts.len()),
        ]
    }

    fn contact_figures(&self, contact: &Contact) -> Vec<String> {
        let language = self.language;
        let from =
            if contact.has_entry { shown(contact.entry_speed, 1) } else { say!(language, "figure-unknown") };
        let to =
            if contact.has_exit { shown(contact.exit_speed, 1) } else { say!(language, "figure-unknown") };
        let speeds = say!(language, "figure-speeds", from, to);
        let mut figures = if contact.is_on_slope() {
            vec![say!(language, "figure-tilt", tilt = shown(contact.tilt_deg, 2)), speeds]
        } else {
            let top = say!(language, "figure-max-speed", speed = shown(contact.fastest.speed, 1));
            let gaining = say!(language, "figure-gaining", share = percent(contact.trends.gain));
            vec![wall_name(language, contact), speeds, top, gaining]
        };
        if contact.is_on_slope() && contact.complete {
            figures.push(say!(language, "figure-upward", speed = shown(contact.exit_vz, 1)));
            figures.push(say!(language, "figure-height", height = signed(contact.height_gain.value, 0)));
        }
        figures.extend((!contact.complete).then(|| say!(language, "cut-off")));
        if let Some((best, efficiency)) =
            self.comparisons.first().and_then(|best| Some((best, best.whole_efficiency(contact)?)))
        {
            let objective = if contact.is_on_slope() { best.objective.into_str() } else { "wall" };
            figures.push(say!(language, "figure-efficiency", share = percent(efficiency), objective));
        }
        if let Some(width) = contact.corridor_width.filter(|_| !contact.is_on_slope()) {
            figures.push(say!(language, "figure-corridor", width = fixed(width, 1)));
        }
        figures
    }
}

pub(super) fn jump_figures(language: Language, jump: &Jump, prestrafe_decimals: usize) -> Vec<String> {
    let distance = shown(jump.distance, 1);
    let mut figures = vec![
        match jump.invalid {
            _ if !jump.complete => say!(language, "cut-off"),
            Some(reason) if jump.known_distance().is_none() => words::invalid_reason(language, reason),
            Some(reason) => {
                say!(
                    language,
                    "figure-invalid-distance",
                    distance,
                    reason = words::invalid_reason(language, reason)
                )
            }
            None => say!(language, "figure-distance", distance),
        },
        say!(language, "figure-prestrafe", speed = shown(jump.prestrafe, prestrafe_decimals)),
        say!(language, "figure-max-speed", speed = shown(jump.max_speed, 1)),
        say!(language, "figure-strafes", count = jump.strafes.len()),
    ];
    figures.splice(2..2, jump.capped.then(|| say!(language, "jump-capped")));
    figures.extend(jump.sync_percent().map(|sync| say!(language, "figure-sync", share = format!("{sync}%"))));
    figures
}

pub(super) fn against_optimum(language: Language, best: &Comparison, contact: &Contact) -> String {
    let values = say!(
        language,
        "figure-against-optimum",
        objective = words::objective(language, best, contact),
        player = fixed(best.player, 1),
        unit = words::unit(language, best.objective),
        optimum =
            if best.is_solved() { fixed(best.optimum.value, 1) } else { say!(language, "figure-unknown") },
    );
    let efficiency = best
        .whole_efficiency(contact)
        .map(|share| say!(language, "figure-efficiency-after-touch", share = percent(share)));
    language.phrases([values].into_iter().chain(efficiency))
}
