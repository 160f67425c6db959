// The Sound panel, over the main menu or the pause screen.
#include "app/screens/parts.h"

enum { VOLUME_STEP = 5 };

static const char *const labels[VOLUME_COUNT] = {
    [VOLUME_MASTER] = "Master",     [VOLUME_ENGINES] = "Engines", [VOLUME_EFFECTS] = "Effects",
    [VOLUME_AMBIENCE] = "Ambience", [VOLUME_MUSIC] = "Music",
};

void volumes_panel(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    ui->painter->layer = LAYER_PLAIN;
    parts_shade(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "Settings", "Sound");

    Rect row = {area.x, area.y + 132, COLUMN_WIDTH, WIDGET_HEIGHT};
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        bool ends_group = volume == VOLUME_MASTER || volume == VOLUME_COUNT - 1;
        widget_slider(ui, rect_next_row(&row, ends_group ? 3 * WIDGET_GAP : WIDGET_GAP), labels[volume],
                      &app->preferences.values[PREFER_VOLUMES + volume], VOLUME_FULL, VOLUME_STEP);
    }
    bool closing =
        widget_button(ui, row, "Back", BUTTON_PLAIN) || ui_take(ui, UI_BACK) || app->pressed & CONTROL_PAUSE;
    if (closing) {
        app->next_panel = NULL;
    }
    app->sound.auditioning = !closing && (ui->focus == VOLUME_ENGINES || ui->focus == VOLUME_AMBIENCE);

    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"},
                          {CONTROL_LEFT | CONTROL_RIGHT, "Change"},
                          {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}
