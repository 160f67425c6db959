// Waiting for a server's answer, and giving it a password if it wants one.
#include "app/screens/backdrop.h"
#include "app/screens/parts.h"
#include "ui/text_field.h"

#define SWEEP_S 1.2f

// Returns the first row under it.
static Rect heading(App *app, const char *title) {
    Rect area = parts_area(app);
    parts_shade(app);
    ui_slide_in(&app->ui, 0);
    parts_heading(app, "LAN party", title);
    LabelStyle style = style_body(19, COLOUR_MUTED, ALIGN_LEFT);
    style.max_width = 1.5f * COLUMN_WIDTH;
    label_draw(app->display.painter, v2(area.x + 2, area.y + 104), style, app->party.address);
    const Hint hints[] = {{CONTROL_BACK, "Cancel"}};
    parts_footer(app, hints, COUNT_OF(hints));
    return (Rect){area.x, area.y + 144, COLUMN_WIDTH, WIDGET_HEIGHT};
}

static void cancel_button(App *app, Rect row) {
    if (widget_way_out(&app->ui, row, "Cancel")) {
        app->message = (Error){0};
        app_go(app, app->lan.from_command_line ? &menu_screen : &join_screen);
    }
}

static void connecting_interface(App *app) {
    Rect row = heading(app, "Connecting");
    style_bar(app->display.painter, (Rect){row.x, row.y, row.width, 6},
              ease_out(fmodf(app->ui.age_s, SWEEP_S), SWEEP_S));
    row.y += 32;
    cancel_button(app, row);
}

const Screen connecting_screen = {
    .subtitle = "Connecting",
    .advance = backdrop_advance,
    .draw_scene = backdrop_draw_scene,
    .interface = connecting_interface,
};

static void enter_password(App *app) {
    app->lan.password[0] = '\0';
}

static void password_interface(App *app) {
    Rect row = heading(app, "Password");
    char *password = app->lan.password;
    bool entered =
        password_field(&app->ui, rect_next_row(&row, WIDGET_GAP),
                       (TextField){"", "Ask the host", password, sizeof app->lan.password, BUTTON_PRIMARY});
    if ((widget_button(&app->ui, rect_half(row, 0, WIDGET_GAP), "Join", BUTTON_PLAIN) || entered) &&
        password[0]) {
        app->message = (Error){0};
        party_retry(&app->party, password);
        app_go(app, &connecting_screen);
    }
    cancel_button(app, rect_half(row, 1, WIDGET_GAP));
    parts_message(app);
}

const Screen password_screen = {
    .subtitle = "Password",
    .enter = enter_password,
    .advance = backdrop_advance,
    .draw_scene = backdrop_draw_scene,
    .interface = password_interface,
};
