#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "app/screens/round_prompts.h"

#define ABSENTEE_WIDTH 400.0f
#define ABSENTEE_PITCH 84.0f

static void enter(App *app) {
    game_set_paused(app->race.game, true);
}

static void resume(App *app) {
    game_set_paused(app->race.game, false);
    app->fresh_start = true;
    app_go(app, game_time_s(app->race.game) < 0 ? &countdown_screen : &race_screen);
}

static void draw_absentees(App *app) {
    Rect area = parts_area(app);
    vec2s at = v2(rect_right(area) - ABSENTEE_WIDTH / 2, area.y + ABSENTEE_PITCH / 2);
    for (int player = 0; player < sofa_count(app); player++) {
        if (devices_is_missing(input_devices(app->input), player)) {
            prompts_draw_missing(app->display.painter, at, sofa_choices(app, player).name);
            at.y += ABSENTEE_PITCH;
        }
    }
}

static void camera_row(App *app, Rect rect) {
    Pane *pane = &app->race.panes[app->sofa.pauser];
    int *camera = round_camera(app, pane->player);
    Phrase label = app->race.pane_count > 1 ? phrase("Camera %d", pane->player + 1) : phrase("Camera");
    if (widget_choice(&app->ui, rect, label.text, camera, camera_names, CAMERA_KIND_COUNT)) {
        pane->rig = (CameraRig){.kind = *camera, .seat = pane->rig.seat, .aim = pane->rig.aim};
        stage_follow(&app->race, 0);
    }
}

static const char *way_out(const App *app) {
    if (app->set_round.returns_to) {
        return "Leave the race";
    }
    return app->tested_by ? "End the test drive" : "Main menu";
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    ui->painter->layer.opacity = ease_out(ui->age_s, 0.2f);
    parts_shade(app);
    ui_slide_in(ui, 0);
    parts_heading(app, parts_course_name(round_course(app)).text, "Paused");
    prompts_offer_seat(app);
    draw_absentees(app);

    Rect row = {area.x, area.y + 132, COLUMN_WIDTH, WIDGET_HEIGHT};
    if (app->pressed & CONTROL_PAUSE || ui_take(ui, UI_BACK)) {
        resume(app);
        return;
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Resume", BUTTON_PRIMARY)) {
        resume(app);
    }
    Rect pair = rect_next_row(&row, 3 * WIDGET_GAP);
    if (round_may_restart(app) &&
        widget_button(ui, rect_half(pair, 0, WIDGET_GAP), "Restart", BUTTON_PLAIN)) {
        round_restart(app);
    }
    if (widget_button(ui, round_may_restart(app) ? rect_half(pair, 1, WIDGET_GAP) : pair, "Look around",
                      BUTTON_PLAIN) ||
        app->pressed & CONTROL_CAMERA) {
        app_go(app, &photo_screen);
    }
    camera_row(app, rect_next_row(&row, WIDGET_GAP));
    parts_preference(app, rect_next_row(&row, WIDGET_GAP), "Graphics", PREFER_PRESET);
    parts_settings_buttons(app, rect_next_row(&row, 3 * WIDGET_GAP));
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), way_out(app), BUTTON_PLAIN)) {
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
