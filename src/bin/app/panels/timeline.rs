use super::picture::{Picture, on_screen};
use crate::lab::Lab;
use crate::prefs::{t, text};
use crate::widgets::{Dialog, beside_pressed, button, hint, sign_button, switch, toggle};
use leptos::ev::{MouseEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use mutexlab::diagram::timeline::{self, Frame, Spacing, View, Window};
use mutexlab::diagram::{Point, Scene, Target};
use mutexlab::model::Model;
use mutexlab::phrase;
use mutexlab::protocol::Setting;
use mutexlab::simulate::{Action, MessageRef, Place, TimedRequest};
use mutexlab::time::Time;

/// With more nodes than this, the events are too many to have a column each.
const MOST_NODES_BY_EVENT: u32 = 13;
/// A press that moves less than this is a tap.
const TAP_SLOP: f64 = 5.0;

#[derive(Clone, Copy)]
struct Press {
    origin: Point,
    target: Option<Target>,
    window: Window,
    has_moved: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Zoom {
    Automatic,
    WholeRun,
    ByHand,
}

#[derive(Clone, Copy)]
struct Viewport {
    lab: Lab,
    picture: Picture,
    names: Signal<bool>,
    spacing: Memo<Spacing>,
    zoom: RwSignal<Zoom>,
    /// As last drawn.
    window: StoredValue<Window>,
    is_following: RwSignal<bool>,
    press: StoredValue<Option<Press>>,
    dragged: RwSignal<Option<(Target, Place)>>,
}

#[component]
pub fn Timeline(lab: Lab, names: Signal<bool>) -> impl IntoView {
    let picture = Picture::new(lab, |_| 1.0);
    // Requests are placed by their times, and heartbeats have no columns.
    let needs_true_time = move || lab.editing.get() || lab.heartbeats.get();
    let spacing = Memo::new(move |_| {
        let is_large = || lab.per_scenario(|session, _| session.names().count() > MOST_NODES_BY_EVENT);
        if needs_true_time() || lab.true_time.get().unwrap_or_else(is_large) {
            Spacing::Time
        } else {
            Spacing::Events
        }
    });
    let viewport = Viewport {
        lab,
        picture,
        names,
        spacing,
        zoom: RwSignal::new(Zoom::Automatic),
        window: StoredValue::new(Window::opening(10_000.0)),
        is_following: RwSignal::new(true),
        press: StoredValue::new(None),
        dragged: RwSignal::new(None),
    };
    Effect::watch(
        move || (lab.opened.get(), spacing.get()),
        move |_, _, _| viewport.reset(Zoom::Automatic),
        false,
    );
    // Going to an event is a wish to see it.
    Effect::watch(
        move || (lab.playback.get(), lab.chosen_event.get()),
        move |_, _, _| viewport.is_following.set(true),
        false,
    );
    let options_at = RwSignal::new(None);
    let options = move || {
        let (at, algorithm) = (options_at.get()?, lab.peek(|session| session.scenario().algorithm.clone()));
        let true_time = move || {
            toggle(text("true-time"), spacing.get() == Spacing::Time, move |it| lab.true_time.set(Some(it)))
        };
        Some(view! {
            <Dialog title=Signal::derive(t("panel-timeline")) close=move || options_at.set(None) at>
                <fieldset disabled=needs_true_time>{true_time}</fieldset>
                {hint(text("true-time-hint"))}
                {algorithm.reads(Setting::Clocks).then(|| switch("show-stamps", lab.stamps))}
                {algorithm.has_heartbeats().then(|| switch("heartbeats", lab.heartbeats))}
            </Dialog>
        })
    };
    let tools = move || {
        view! {
            <button type="button" on:click=move |event| options_at.set(Some(beside_pressed(&event)))>{text("timeline-view")}</button>
            {sign_button("−", text("zoom-out"), move || viewport.zoom(1.0 / 1.5, None))}
            {sign_button("+", text("zoom-in"), move || viewport.zoom(1.5, None))}
            {sign_button("↔", text("zoom-fit"), move || viewport.reset(Zoom::WholeRun))}
        }
    };
    view! {
        <div class="timeline-tools">{tools}</div>
        {options}
        <div class="timeline">
            <div
                class="picture"
                data-testid="timeline"
                node_ref=picture.element
                class:pointing=move || lab.focus.read().is_some()
                on:pointerdown=move |event| viewport.begin(&event)
                on:pointermove=move |event| viewport.drag(&event)
                on:pointercancel=move |_| _ = viewport.end()
                on:pointerleave=move |_| if lab.menu.read_untracked().is_none() { lab.point_at(None) }
                on:pointerup=move |_| viewport.drop_dragged()
                on:click=move |event| viewport.tap(&event)
                on:wheel=move |event| viewport.wheel(&event)
            >
                {picture.view(move |scene| timeline::draw(scene, &viewport.view(scene)), timeline::describe)}
            </div>
            {move || (!viewport.is_following.get()).then(|| button("follow", move || viewport.is_following.set(true)))}
        </div>
    }
}

impl Viewport {
    fn view(self, scene: &Scene) -> View {
        let (lab, editing, spacing) = (self.lab, self.lab.editing.get(), self.spacing.get());
        let window = match self.zoom.get() {
            Zoom::Automatic if editing => Window::for_editing(scene),
            Zoom::Automatic => Window::automatic(scene, spacing, untrack(|| lab.status(Model::excerpt))),
            Zoom::WholeRun => Window::whole(scene, spacing),
            Zoom::ByHand if self.is_following.get() && !editing => self.window().following(scene, spacing),
            Zoom::ByHand => self.window(),
        };
        self.window.set_value(window);
        let (chosen, bracket, dragged) = (lab.chosen_event.get(), lab.bracket.get(), self.dragged.get());
        View {
            omits_legend: false,
            window,
            spacing,
            names: self.names.get(),
            standalone: false,
            chosen,
            bracket,
            dragged,
            editing,
        }
    }

    fn with_frame<T>(self, look: impl FnOnce(&Frame) -> T) -> T {
        untrack(|| self.picture.with_scene(|scene| look(&Frame::new(scene, &self.view(scene)))))
    }

    fn window(self) -> Window {
        self.window.get_value()
    }

    fn reset(self, zoom: Zoom) {
        self.zoom.set(zoom);
        self.is_following.set(true);
    }

    fn show(self, window: Window) {
        self.window.set_value(window);
        self.zoom.set(Zoom::ByHand);
    }

    /// Moves `window` to the left by this many pixels.
    fn pan(self, window: Window, pixels: f64) {
        let end = self.lab.peek(|session| session.history.end_place());
        let (distance, end) =
            self.with_frame(|frame| (pixels / frame.width_of(1.0), frame.axis.of_place(end)));
        // Only the editor has a use for the empty future.
        let furthest = if self.lab.editing.get_untracked() { f64::MAX } else { end - window.span * 0.2 };
        self.is_following.set(false);
        self.show(window.starting_at((window.start + distance).min(furthest)));
    }

    fn zoom(self, factor: f64, pivot: Option<f64>) {
        let end = self.lab.peek(|session| session.history.end_place());
        let (present, end) = self.with_frame(|frame| (frame.axis.of_present(), frame.axis.of_place(end)));
        let window = self.window();
        let usual =
            if self.is_following.get_untracked() { present } else { window.start + window.span / 2.0 };
        self.show(window.zoomed(factor, pivot.unwrap_or(usual), (end * 1.5).max(100_000.0)));
    }

    /// A plain turn of the wheel is left to scroll the page.
    fn wheel(self, event: &WheelEvent) {
        let sideways = if event.shift_key() { event.delta_x() + event.delta_y() } else { event.delta_x() };
        if event.ctrl_key() || event.meta_key() {
            let pivot = self.with_frame(|frame| frame.position_at(self.picture.locate(event).x));
            self.zoom((-event.delta_y().clamp(-30.0, 30.0) / 100.0).exp(), Some(pivot));
        } else if sideways.abs() > event.delta_y().abs() || event.shift_key() {
            self.pan(self.window(), sideways);
        } else {
            return;
        }
        event.prevent_default();
    }

    fn begin(self, event: &PointerEvent) {
        let (origin, target) = (self.picture.locate(event), self.picture.target(event));
        self.press.set_value(Some(Press { origin, target, window: self.window(), has_moved: false }));
        self.lab.dragging.set(matches!(target, Some(Target::Message(_))));
        self.picture
            .element
            .get_untracked()
            .inspect(|element| _ = element.set_pointer_capture(event.pointer_id()));
    }

    fn drag(self, event: &PointerEvent) {
        let Some(mut press) = self.press.get_value().filter(|_| event.buttons() != 0) else {
            return self.lab.point_at(self.picture.target(event));
        };
        let point = self.picture.locate(event);
        press.has_moved |= (point - press.origin).length() > TAP_SLOP;
        self.press.set_value(Some(press));
        match press.target {
            _ if !press.has_moved => {}
            Some(target @ (Target::Message(_) | Target::Request(_))) => {
                self.dragged.set(Some((target, self.with_frame(|frame| frame.place_at(point.x)).max(0))));
            }
            _ => self.pan(press.window, press.origin.x - point.x),
        }
    }

    fn end(self) -> Option<(Target, Place)> {
        self.lab.dragging.set(false);
        self.dragged.try_update(Option::take).flatten()
    }

    fn drop_dragged(self) {
        match self.end() {
            Some((Target::Request(index), place)) => {
                let at = self.time_at(place);
                self.lab.edit(|scenario| scenario.timing.requests[index].at = at);
            }
            Some((Target::Message(id), place)) => {
                let delay = self.lab.peek(|session| {
                    let message =
                        session.history.in_flight().into_iter().find(|message| message.header.id == id)?;
                    let expected =
                        session.history.playhead() + (message.due - session.history.now().time).0 as Place;
                    let by = Time(((place - expected + 50).max(0) / 100 * 100) as u64).min(Time::LONGEST);
                    (by > Time::ZERO).then(|| {
                        Action::Delay(MessageRef::of(message.header, session.history.present().world()), by)
                    })
                });
                delay.map_or_else(
                    || self.lab.complain(&phrase!("only-later").into()),
                    |delay| self.lab.act(&delay),
                );
            }
            _ => {}
        }
    }

    /// To the nearest half unit.
    fn time_at(self, place: Place) -> Time {
        let time = self.lab.peek(|session| session.history.record().time_of_place(place));
        Time((time.0 + 250) / 500 * 500).min(Time::LONGEST)
    }

    fn tap(self, event: &MouseEvent) {
        let Some(press) =
            self.press.try_update_value(Option::take).flatten().filter(|press| !press.has_moved)
        else {
            return;
        };
        match press.target {
            Some(target @ Target::Message(_)) => self.lab.open_menu(target, on_screen(event)),
            Some(Target::Request(_)) => {}
            _ if self.lab.editing.get_untracked() => {
                let (node, place) =
                    self.with_frame(|it| (it.node_at(press.origin.y), it.place_at(press.origin.x)));
                let at = self.time_at(place);
                if self.lab.peek(|session| session.history.present().world().setup().can_ask(node)) {
                    self.lab.edit(|it| {
                        it.timing.requests.push(TimedRequest {
                            node: Some(node),
                            at,
                            ..TimedRequest::default()
                        })
                    });
                }
            }
            Some(Target::Event(event)) => self.lab.choose_event(event),
            _ => self.lab.chosen_event.set(None),
        }
    }
}
