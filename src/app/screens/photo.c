// Paused, with the menu out of the way and the camera in the player's hands.
#include "app/orbiting.h"
#include "app/screens/parts.h"
#include "app/screens/round.h"

#define HINTS_S 4.0f
#define HINTS_FADE_S 0.4f

static const Entity *subject_of(const App *app) {
    return &game_shown(app->race.game)->entities[app->race.panes[app->sofa.pauser].rig.seat];
}

static void enter(App *app) {
    app->race.enlarged = &app->race.panes[app->sofa.pauser];
    app->orbit = orbit_start(app->race.panes[app->sofa.pauser].camera, subject_of(app));
    app->race.panes[app->sofa.pauser].rig.aim.by_hand = false; // which lifts a pod's veils from the picture
    input_take_look(app->input);                               // what was dragged in the menu does not count
}

static void leave(App *app) {
    app->race.enlarged = NULL;
}

static void advance(App *app, double elapsed_s) {
    orbiting_steer(&app->orbit, input_take_look(app->input), app->display.viewport.height, (float)elapsed_s);
    app->race.panes[app->sofa.pauser].camera =
        orbit_camera(&app->orbit, game_world(app->race.game)->level, subject_of(app));
}

static void interface(App *app) {
    static const Hint hints[] = {{CONTROL_LEFT | CONTROL_RIGHT, "Turn"},
                                 {CONTROL_UP | CONTROL_DOWN, "Tilt"},
                                 {CONTROL_ZOOM_OUT | CONTROL_ZOOM_IN, "Zoom"},
                                 {CONTROL_SNAPSHOT, "Save picture"},
                                 {CONTROL_BACK, "Back"}};
    if (ui_take(&app->ui, UI_BACK) || app->pressed & (CONTROL_PAUSE | CONTROL_CAMERA)) {
        stage_follow(&app->race, 0);
        app_go(app, &pause_screen);
    }
    if (app->snapshot.wanted) {
        return;
    }
    Painter *painter = app->display.painter;
    vec2s at = v2(painter->size.x / 2, painter->size.y - 52);
    painter->layer.opacity = ramp(HINTS_S + HINTS_FADE_S, HINTS_S, app->ui.age_s);
    parts_hints_on_glass(app, at, hints, COUNT_OF(hints));
}

const Screen photo_screen = {.subtitle = "Looking around",
                             .enter = enter,
                             .leave = leave,
                             .advance = advance,
                             .draw_scene = round_draw_scene,
                             .interface = interface};
