// The track's map lights up as the round loads.
#include "app/screens/backdrop.h"
#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "app/screens/wording.h"

#define PROGRESS_LAG_S 0.25f
#define MAP_SIZE 400.0f
#define TEXT_WIDTH 540.0f
enum { AWAITED_COLUMNS = 4 };

static void enter(App *app) {
    backdrop_drop(app);
    round_load(app);
    app->shown_progress = 0;
}

static void follow_progress(App *app, double elapsed_s) {
    float progress = app->race.game ? game_progress(app->race.game) : 0;
    if (app->party.view.missing_percent > 0) {
        progress = 1 - app->party.view.missing_percent / 100.0f;
    }
    app->shown_progress = lerp(progress, app->shown_progress, expf((float)-elapsed_s / PROGRESS_LAG_S));
}

static void advance(App *app, double elapsed_s) {
    follow_progress(app, elapsed_s);
    if (game_poll(app->race.game)) {
        round_begin(app);
    }
}

// `course` is null while the track is on its way. Returns where a line can go under the bar.
static vec2s draw_progress(App *app, const Course *course) {
    Painter *painter = app->display.painter;
    vec2s centre = rect_centre(parts_area(app)), at = v2(centre.x - 500, centre.y - 80);
    ui_slide_in(&app->ui, 0);
    LabelStyle title = style_display(56, COLOUR_TEXT, ALIGN_LEFT);
    title.max_width = TEXT_WIDTH;
    label_draw(painter, v2(at.x + 2, at.y), style_caption(COLOUR_ACCENT, ALIGN_LEFT), "LOADING");
    int missing_percent = app->party.view.missing_percent;
    Phrase awaited = missing_percent > 0
                         ? phrase("Fetching arena %d%%", 100 - missing_percent)
                         : phrase("Fetching the %s", wording_of(party_mode(&app->party))->place);
    label_draw(painter, v2(at.x, at.y + 44), title, course ? parts_course_name(course).text : awaited.text);
    if (course) {
        minimap_draw(&course->map, painter, rect_around(v2(centre.x + 290, centre.y), MAP_SIZE, MAP_SIZE),
                     app->shown_progress);
        label_draw(painter, v2(at.x + 2, at.y + 98), style_body(19, COLOUR_MUTED, ALIGN_LEFT),
                   phrase("%s  ·  %s %s", parts_extent(painter->taste, &course->map).text,
                          phrase_height(painter->taste, course->map.climb_m).text,
                          course->map.setting == SETTING_COURT ? "high" : "climb")
                       .text);
    }
    style_bar(painter, (Rect){at.x + 2, at.y + 140, COLUMN_WIDTH, 6}, app->shown_progress);
    return v2(at.x + 2, at.y + 190);
}

static void interface(App *app) {
    if (ui_take(&app->ui, UI_BACK)) {
        round_leave(app);
    }
    const Course *course = round_course(app);
    vec2s at = draw_progress(app, course);
    if (course->map.setting == SETTING_COURT) {
        label_draw(app->display.painter, at, style_body(17, COLOUR_MUTED, ALIGN_LEFT),
                   "Fire in bursts, or your laser will overheat.");
    } else {
        Hint hint = {CONTROL_HANDBRAKE, "A flick of the handbrake starts a slide. Hold it on the throttle."};
        parts_hints(app, at, ALIGN_LEFT, &hint, 1);
    }
}

const Screen loading_screen = {
    .subtitle = "Loading", .enter = enter, .advance = advance, .interface = interface};

static void enter_gathering(App *app) {
    backdrop_drop(app);
    app->shown_progress = 0;
}

static void draw_awaited(Painter *painter, vec2s at, const Lobby *lobby) {
    LabelStyle style = style_body(17, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = TEXT_WIDTH / AWAITED_COLUMNS - 32;
    int count = 0;
    for (const Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        if (player->presence != PLAYER_PRESENT || player->seat < 0 || player->loaded) {
            continue;
        }
        int row = count / AWAITED_COLUMNS, column = count % AWAITED_COLUMNS;
        vec2s place = v2(at.x + column * TEXT_WIDTH / AWAITED_COLUMNS, at.y + 28 + row * 24);
        style_paint_dot(painter, v2(place.x + 6, place.y), 5, player->profile.paint);
        label_draw(painter, v2(place.x + 20, place.y), style, player->profile.name);
        count++;
    }
    label_draw(painter, at, style_caption(COLOUR_MUTED, ALIGN_LEFT), count > 0 ? "WAITING FOR" : "");
}

static void gathering_interface(App *app) {
    const Party *party = &app->party;
    if (app->pressed & CONTROL_PAUSE || ui_take(&app->ui, UI_BACK)) {
        app->next_panel = round_menu_panel;
    }
    const Hint hints[] = {{CONTROL_PAUSE, "Menu"}};
    parts_footer(app, hints, COUNT_OF(hints));
    vec2s at = draw_progress(app, party->view.load != 0 ? &party->course : NULL);
    if (party->view.seat < 0) {
        label_draw(app->display.painter, at, style_body(17, COLOUR_TEXT, ALIGN_LEFT),
                   phrase("A %s is on. You will watch this one and join the next.",
                          wording_of(party_mode(party))->round)
                       .text);
    } else {
        draw_awaited(app->display.painter, at, &party->view.lobby);
    }
}

// The same for a network round, which starts when everybody has loaded it.
const Screen gathering_screen = {.subtitle = "Loading",
                                 .enter = enter_gathering,
                                 .advance = follow_progress,
                                 .interface = gathering_interface};
