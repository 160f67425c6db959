// On the grid.
#include "app/screens/parts.h"
#include "app/screens/round.h"

#define HINT_FADE_S 0.3f

static void advance(App *app, double elapsed_s) {
    round_advance(app, elapsed_s);
    if (game_time_s(app->race.game) >= 0 && app->next_screen == &countdown_screen) {
        app_go(app, &race_screen);
    }
}

static void interface(App *app) {
    round_interface(app);
    if (app->tested_by && !app->viewing.hud_hidden) {
        Painter *painter = app->display.painter;
        const Hint ways_out[] = {{CONTROL_PAUSE, "End the test drive"}, {CONTROL_RESTART, "Restart"}};
        painter->layer.opacity = ramp(0, -HINT_FADE_S, game_time_s(app->race.game));
        parts_hints_on_glass(app, v2(painter->size.x / 2, painter->size.y - 52), ways_out,
                             COUNT_OF(ways_out));
    }
}

const Screen countdown_screen = {
    .subtitle = "On the grid",
    .driving = true,
    .advance = advance,
    .draw_scene = round_draw_scene,
    .interface = interface,
};
