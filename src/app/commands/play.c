#include "app/commands/commands.h"

#include "app/app.h"
#include "app/recording.h"
#include "app/report.h"
#include "app/screens/visit.h"
#include "os/clock.h"
#include "os/process.h"

// Where nothing waits for the display, as in a minimised window, the loop would otherwise take a whole core.
#define SHORTEST_FRAME_S (1.0 / 500)
// A software renderer competes with the loading thread.
#define SHORTEST_LOADING_FRAME_S (1.0 / 40)

static double shortest_frame_s(const App *app) {
    bool loading = app->screen == &loading_screen || app->screen == &gathering_screen;
    int cap = app->preferences.values[PREFER_FRAME_CAP];
    return fmax(loading ? SHORTEST_LOADING_FRAME_S : SHORTEST_FRAME_S, cap > 0 ? 1.0 / cap : 0);
}

// With --record, `last_round` is left the recorder of each round as that is freed.
static void run(App *app, Recorder **last_round) {
    double last_s = clock_now_s(), due_s = last_s;
    while (!process_stop_requested()) {
        double now_s = clock_now_s();
        app_update(app, now_s - last_s);
        if (app->options->record_path && app->race.game) {
            game_leave_recorder_to(app->race.game, last_round);
        }
        if (app->quitting) {
            return;
        }
        app_draw(app, (float)(now_s - last_s));
        window_present(app->display.window);

        // Counted from when the last frame was due, so that oversleeping does not add up.
        due_s = fmax(due_s + shortest_frame_s(app), clock_now_s());
        double spare_s = due_s - clock_now_s();
        if (spare_s > 0) {
            clock_sleep_s(spare_s);
        }
        last_s = app->fresh_start ? clock_now_s() : now_s;
    }
}

static cJSON *report_of(App *app) {
    if (app->party.guest) {
        visit_end(app);
    }
    if (app->race.game && game_poll(app->race.game)) {
        return report_round(game_world(app->race.game));
    }
    return app->lan.report ? cJSON_Duplicate(app->lan.report, true) : cJSON_CreateObject();
}

bool command_play(const Options *options, Error *error) {
    App *app = app_open(options, error);
    if (!app) {
        return false;
    }
    Recorder *last_round = NULL;
    run(app, &last_round);
    if (options->json && !app->failed) {
        report_print(report_of(app), true);
    }
    bool closed = app_close(app, error);
    bool saved = recording_save(last_round, options->record_path, error);
    recorder_free(last_round);
    return closed && saved;
}
