// The Options screen.
#include "app/screens/backdrop.h"
#include "app/screens/parts.h"
#include "ui/text_field.h"

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    Preferences *preferences = &app->preferences;
    parts_shade(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "Saved as you go", "Options");

    Rect row = {area.x, area.y + 132, COLUMN_WIDTH, WIDGET_HEIGHT};
    parts_preference(app, rect_next_row(&row, WIDGET_GAP), "Graphics", PREFER_PRESET);
    bool blur = preferences->values[PREFER_MOTION_BLUR];
    widget_toggle(ui, rect_next_row(&row, WIDGET_GAP), "Motion blur", &blur);
    preferences->values[PREFER_MOTION_BLUR] = blur;
    text_field(
        ui, rect_next_row(&row, 3 * WIDGET_GAP),
        (TextField){"Name", "For records and LAN games", preferences->texts.name, NAME_SIZE, BUTTON_PLAIN});
    parts_settings_buttons(app, rect_next_row(&row, 3 * WIDGET_GAP));
    if (widget_button(ui, row, "Back", BUTTON_PLAIN) || ui_take(ui, UI_BACK)) {
        app_go(app, &menu_screen);
    }
    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"},
                          {CONTROL_LEFT | CONTROL_RIGHT, "Change"},
                          {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

const Screen settings_screen = {.subtitle = "Options",
                                .advance = backdrop_advance,
                                .draw_scene = backdrop_draw_scene,
                                .interface = interface};
