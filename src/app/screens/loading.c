// The track's map lights up as the round loads.
#include "app/screens/parts.h"
#include "app/screens/round.h"

#define PROGRESS_LAG_S 0.25f
#define MAP_SIZE 400.0f

static void enter(App *app) {
    if (app->backdrop.started) { // one that is still loading would keep the player waiting for its thread
        stage_clear(&app->backdrop);
    }
    round_load(app);
    app->shown_progress = 0;
}

static void advance(App *app, double elapsed_s) {
    app->shown_progress =
        lerp(game_progress(app->race.game), app->shown_progress, expf((float)-elapsed_s / PROGRESS_LAG_S));
    if (game_poll(app->race.game)) {
        round_begin(app);
    }
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    if (ui_take(ui, UI_BACK)) {
        app_go(app, SCREEN_MENU);
    }
    Rect area = parts_area(app);
    vec2s centre = rect_centre(area);
    ui_slide_in(ui, 0);
    minimap_draw(&app->course.map, ui->painter, rect_around(v2(centre.x + 290, centre.y), MAP_SIZE, MAP_SIZE),
                 app->shown_progress);

    vec2s at = v2(centre.x - 500, centre.y - 80);
    LabelStyle title = style_display(56, COLOUR_TEXT, ALIGN_LEFT);
    title.max_width = 540;
    label_draw(ui->painter, v2(at.x + 2, at.y), style_caption(COLOUR_ACCENT, ALIGN_LEFT), "LOADING");
    label_draw(ui->painter, v2(at.x, at.y + 44), title, parts_course_name(app).text);
    label_draw(ui->painter, v2(at.x + 2, at.y + 98), style_body(19, COLOUR_MUTED, ALIGN_LEFT),
               phrase("%.2f km  ·  %.0f m climb", app->course.length_m / 1000, app->course.climb_m).text);
    style_bar(ui->painter, (Rect){at.x + 2, at.y + 140, COLUMN_WIDTH, 6}, app->shown_progress);

    const Hint hints[] = {
        {CONTROL_HANDBRAKE, "A flick of the handbrake starts a slide. Hold it on the throttle."}};
    parts_hints(app, v2(at.x + 2, at.y + 190), ALIGN_LEFT, hints, COUNT_OF(hints));
}

const Screen loading_screen = {
    .subtitle = "Loading", .enter = enter, .advance = advance, .interface = interface};
