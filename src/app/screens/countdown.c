// On the grid, with a reminder of the controls.
#include "app/screens/parts.h"
#include "app/screens/round.h"

#define HINT_FADE_S 0.3f

static const Hint hints[] = {
    {CONTROL_THROTTLE | CONTROL_BRAKE, "Drive, brake"},
    {CONTROL_STEER_LEFT | CONTROL_STEER_RIGHT, "Steer"},
    {CONTROL_HANDBRAKE, "Handbrake"},
    {CONTROL_RESET, "Reset"},
    {CONTROL_CAMERA, "Camera"},
};

static void advance(App *app, double elapsed_s) {
    round_advance(app, elapsed_s);
    if (game_time_s(app->race.game) >= 0 && app->next_screen == &countdown_screen) {
        app_go(app, &race_screen);
    }
}

static void interface(App *app) {
    round_interface(app);
    if (app->viewing.hud_hidden || app->options->autopilot || round_is_watched(app)) {
        return;
    }
    Painter *painter = app->display.painter;
    vec2s at = v2(painter->size.x / 2, painter->size.y - 52);
    painter->layer.opacity = ramp(0, -HINT_FADE_S, game_time_s(app->race.game));
    parts_hints_on_glass(app, at, hints, COUNT_OF(hints));
    if (app->tested_by) {
        const Hint ways_out[] = {{CONTROL_PAUSE, "End the test drive"}, {CONTROL_RESTART, "Restart"}};
        parts_hints_on_glass(app, v2(at.x, at.y - 54), ways_out, COUNT_OF(ways_out));
    }
}

const Screen countdown_screen = {
    .subtitle = "On the grid",
    .driving = true,
    .advance = advance,
    .draw_scene = round_draw_scene,
    .interface = interface,
};
