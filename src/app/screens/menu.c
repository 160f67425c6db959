// The main menu, over a live race between bots.
#include "app/screens/backdrop.h"
#include "app/screens/parts.h"
#include "app/screens/visit.h"

#define TITLE_SIZE 104.0f
#define BUTTON_WIDTH 372.0f

static void enter(App *app) {
    visit_end(app);
}

static void draw_title(Painter *painter, vec2s at) {
    LabelStyle style = style_display(TITLE_SIZE, COLOUR_TEXT, ALIGN_LEFT);
    style.tracking = -0.02f;
    float night_width = label_draw(painter, v2(at.x - 3, at.y), style, "NIGHT");
    style.colour = COLOUR_ACCENT;
    label_draw(painter, v2(at.x - 5 + night_width, at.y), style, "SHIFT");
    label_draw(painter, v2(at.x, at.y + 72), style_body(21, COLOUR_TEXT, ALIGN_LEFT),
               "Every number is a new road.");
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    parts_shade(app);
    ui_slide_in(ui, 0);
    draw_title(ui->painter, v2(area.x, area.y + 84));

    ui_slide_in(ui, 0.08f);
    Rect row = {area.x, area.y + 228, BUTTON_WIDTH, WIDGET_HEIGHT + 16};
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Race", BUTTON_PRIMARY)) {
        app->message = (Error){0};
        app_go(app, &chooser_screen);
    }
    row.height = WIDGET_HEIGHT;
    Rect pair = rect_next_row(&row, WIDGET_GAP);
    if (widget_button(ui, rect_half(pair, 0, WIDGET_GAP), "Host", BUTTON_PLAIN)) {
        visit_host(app);
    }
    if (widget_button(ui, rect_half(pair, 1, WIDGET_GAP), "Join", BUTTON_PLAIN)) {
        app->message = (Error){0};
        app_go(app, &join_screen);
    }
    parts_preference(app, rect_next_row(&row, WIDGET_GAP), "Graphics", PREFER_PRESET);
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Sound", BUTTON_PLAIN)) {
        app->next_panel = volumes_panel;
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Quit", BUTTON_PLAIN)) {
        app->quitting = true;
    }

    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}};
    parts_footer(app, hints, COUNT_OF(hints));
    parts_message(app);
    label_draw(ui->painter, v2(rect_right(area), rect_bottom(area)),
               style_body(13, COLOUR_MUTED, ALIGN_RIGHT), "Version " NIGHTSHIFT_VERSION);
}

const Screen menu_screen = {
    .enter = enter, .advance = backdrop_advance, .draw_scene = backdrop_draw_scene, .interface = interface};
