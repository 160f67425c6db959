#include "app/screens/parts.h"
#include "app/screens/round.h"

static void enter(App *app) {
    game_set_paused(app->race.game, true);
}

static void resume(App *app) {
    game_set_paused(app->race.game, false);
    app->fresh_start = true;
    app_go(app, game_time_s(app->race.game) < 0 ? &countdown_screen : &race_screen);
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    ui->painter->layer.opacity = ease_out(ui->age_s, 0.2f);
    parts_shade(app);
    ui_slide_in(ui, 0);
    parts_heading(app, parts_course_name(round_course(app)).text, "Paused");

    Rect row = {area.x, area.y + 132, COLUMN_WIDTH, WIDGET_HEIGHT};
    if (app->pressed & CONTROL_PAUSE || ui_take(ui, UI_BACK)) {
        resume(app);
        return;
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Resume", BUTTON_PRIMARY)) {
        resume(app);
    }
    Rect half = rect_next_row(&row, 3 * WIDGET_GAP);
    half.width = (half.width - WIDGET_GAP) / 2;
    if (widget_button(ui, half, "Restart", BUTTON_PLAIN)) {
        round_restart(app);
    }
    half.x += half.width + WIDGET_GAP;
    if (widget_button(ui, half, "Look around", BUTTON_PLAIN) || app->pressed & CONTROL_CAMERA) {
        app_go(app, &photo_screen);
    }
    if (parts_preference(app, rect_next_row(&row, WIDGET_GAP), "Camera", PREFER_CAMERA)) {
        app->race.panes[0].rig =
            (CameraRig){.kind = app->preferences.values[PREFER_CAMERA], .seat = app->race.panes[0].rig.seat};
        stage_follow(&app->race, 0);
    }
    parts_preference(app, rect_next_row(&row, WIDGET_GAP), "Graphics", PREFER_PRESET);
    parts_settings_buttons(app, rect_next_row(&row, 3 * WIDGET_GAP));
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP),
                      app->tested_by ? "End the test drive" : "Main menu", BUTTON_PLAIN)) {
        round_leave(app);
    }
    if (!app->tested_by && widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Quit", BUTTON_PLAIN)) {
        app->quitting = true;
    }
    round_heed_restart(app);
    const Hint hints[] = {
        {CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, "Resume"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

const Screen pause_screen = {
    .subtitle = "Paused", .enter = enter, .draw_scene = round_draw_scene, .interface = interface};
