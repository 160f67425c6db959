// A player in front of the game's window, who finds widgets by their labels.
#pragma once

#include "app/app.h"
#include "support/hands.h"

static inline Options visitor_options(Verb verb) {
    char name[] = "nightshift";
    Options options;
    assert_true(options_parse(&options, 1, (char *[]){name, NULL}, &(Error){0}));
    options.verb = verb;
    options.width = 320;
    options.height = 180;
    options.has_seed = true;
    options.seed = 1;
    return options;
}

static inline App *visitor_launch(const Options *options) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    App *app = app_open(options, &(Error){0});
    assert_non_null(app);
    // With a head start, a round that a test begins might be past its loading screen in one update.
    venue_free(app->head_start);
    app->head_start = NULL;
    display_begin_frame(&app->display); // gives the interface its size
    return app;
}

static inline void visitor_leave(App *app) {
    assert_true(app_close(app, &(Error){0}));
}

static inline const Screen *visitor_waits(App *app, double seconds) {
    app_update(app, seconds);
    return app->screen;
}

static inline void visitor_finish_loading(App *app) {
    assert_ptr_equal(app->screen, &loading_screen);
    game_wait(app->race.game);
    assert_ptr_equal(visitor_waits(app, 1), &countdown_screen);
}

// Clicks the widget, `share` of the way across it.
static inline const Screen *visitor_clicks_at(App *app, const char *label, float share) {
    hands_click(0, 0); // on nothing, which has the screen laid out without the cost of drawing it
    app_update(app, 0);
    int index = ui_find(&app->ui, label);
    if (index < 0) {
        fail_msg("there is no \"%s\" on this screen", label);
    }
    Rect rect = app->ui.rects[max_int(index, 0)];
    vec2s at = glms_vec2_scale(v2(rect.x + rect.width * share, rect_centre(rect).y),
                               app->display.painter->px_per_unit);
    hands_click((int)at.x, (int)at.y);
    return visitor_waits(app, 0);
}

// Near its right end, where a row of choices steps to the next.
static inline const Screen *visitor_clicks(App *app, const char *label) {
    return visitor_clicks_at(app, label, 0.9f);
}

static inline const Screen *visitor_drops(App *app, const char *path) {
    static SDL_Event event; // the game frees the path, which an analyser cannot see through SDL's queue
    event.drop = (SDL_DropEvent){.type = SDL_DROPFILE, .file = SDL_strdup(path)};
    SDL_PushEvent(&event);
    return visitor_waits(app, 0);
}
