// From the green light until a little after the last local player's finish.
#include "app/screens/round.h"

#define FINISH_LINGER_S 2.5f

static void advance(App *app, double elapsed_s) {
    round_advance(app, elapsed_s);
    bool over = game_world(app->race.game)->state.over;
    // The last car home ends the round, but still gets its moment.
    float finished_s = round_finished_s(app);
    bool own = !round_is_watched(app);
    if (own && round_is_scripted(app)) {
        app->quitting |= over;
    } else if (own && finished_s > 0 ? finished_s >= FINISH_LINGER_S : over) {
        if (app->tested_by) {
            round_leave(app);
        } else {
            app_go(app, app->party.guest ? &scores_screen : &results_screen);
        }
    }
}

const Screen race_screen = {
    .subtitle = "Racing",
    .driving = true,
    .advance = advance,
    .draw_scene = round_draw_scene,
    .interface = round_interface,
};
