#include "app/commands/commands.h"

#include "app/app.h"
#include "app/report.h"
#include "os/clock.h"
#include "os/process.h"

// Where nothing waits for the display, as in a minimised window, the loop would otherwise take a whole core.
#define SHORTEST_FRAME_S (1.0 / 500)
// A software renderer competes with the loading thread.
#define SHORTEST_LOADING_FRAME_S (1.0 / 40)

static void run(App *app) {
    double last_s = clock_now_s();
    while (!process_stop_requested()) {
        double now_s = clock_now_s();
        app_update(app, now_s - last_s);
        if (app->quitting) {
            return;
        }
        app_draw(app, (float)(now_s - last_s));
        window_present(app->display.window);

        double spare_s = now_s +
                         (app->screen == SCREEN_LOADING ? SHORTEST_LOADING_FRAME_S : SHORTEST_FRAME_S) -
                         clock_now_s();
        if (spare_s > 0) {
            clock_sleep_s(spare_s);
        }
        last_s = app->fresh_start ? clock_now_s() : now_s;
    }
}

bool command_play(const Options *options, Error *error) {
    App *app = app_open(options, error);
    if (!app) {
        return false;
    }
    run(app);
    if (options->json) {
        bool played = app->race.game && game_poll(app->race.game);
        report_print(played ? report_round(game_world(app->race.game)) : cJSON_CreateObject(), true);
    }
    return app_close(app, error);
}
