// The games on this network, and a field for any other.
#include "app/screens/backdrop.h"
#include "app/screens/parts.h"
#include "app/screens/visit.h"
#include "core/text.h"
#include "os/clock.h"
#include "ui/text_field.h"

#define LIST_WIDTH 640.0f
#define LIST_HEIGHT 372.0f
#define ROW_HEIGHT 64.0f
#define ROW_GAP 6.0f
#define PADDING 20.0f
#define BUTTON_WIDTH 150.0f
enum { MAX_ROWS = 11 };

static void enter(App *app) {
    PartyScreens *lan = &app->lan;
    visit_end(app);
    text_copy(lan->address, sizeof lan->address, app->preferences.texts.address);
    lan->searching = socket_open(&lan->socket, (SocketDesc){0}, &app->message);
    browser_open(&lan->browser, link_over_socket(&lan->socket));
}

static void leave(App *app) {
    if (app->lan.searching) {
        socket_close(&app->lan.socket);
    }
    app->lan.searching = false;
}

static void advance(App *app, double elapsed_s) {
    if (app->lan.searching) {
        browser_search(&app->lan.browser, clock_now_s());
    }
    backdrop_advance(app, elapsed_s);
}

// Returns the left edge of the tag.
static float draw_tag(Painter *painter, vec2s right, Colour colour, const char *text) {
    LabelStyle style = style_caption(colour, ALIGN_CENTRE);
    float width = label_width(painter, style, text) + 16;
    Rect tag = {right.x - width, right.y - 11, width, 22};
    painter_panel(painter, tag, 6, colour_faded(colour, 0.16f));
    label_draw(painter, rect_centre(tag), style, text);
    return tag.x;
}

static void draw_listing(Painter *painter, Rect row, const Listing *listing, const char *address) {
    const Advert *advert = &listing->advert;
    vec2s right = v2(rect_right(row) - PADDING, rect_centre(row).y);
    if (listing->compatible) {
        right.x -= 14 + label_draw(painter, right, style_value(17, COLOUR_TEXT, ALIGN_RIGHT),
                                   phrase("%d / %d", advert->players, MAX_PLAYERS).text);
        right.x = advert->racing ? draw_tag(painter, right, COLOUR_ACCENT, "RACING") - 6 : right.x;
        right.x = advert->locked ? draw_tag(painter, right, COLOUR_MUTED, "LOCKED") : right.x;
    } else {
        right.x = draw_tag(painter, right, COLOUR_ALERT, "OTHER VERSION");
    }
    bool roomy = row.height > WIDGET_HEIGHT;
    LabelStyle name =
        style_display(roomy ? 23 : 17, listing->compatible ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_LEFT);
    name.max_width = right.x - row.x - 1.5f * PADDING;
    label_draw(painter, v2(row.x + PADDING, right.y - (roomy ? 10 : 0)), name, advert->name);
    if (roomy) {
        label_draw(painter, v2(row.x + PADDING, right.y + 15), style_body(14, COLOUR_MUTED, ALIGN_LEFT),
                   address);
    }
}

// It holds the first game's place, so that the focus is there when that is found.
static void searching_row(Ui *ui, Rect row) {
    widget_row(ui, row, "Looking for games on this network", BUTTON_PRIMARY);
    float turn_rad = ui->age_s * TAU;
    painter_arc(ui->painter, v2(rect_right(row) - PADDING - 10, rect_centre(row).y), 10, turn_rad,
                turn_rad + 1.4f * PI, 3, COLOUR_ACCENT);
    label_draw(ui->painter, v2(row.x + 2, rect_bottom(row) + 26), style_body(16, COLOUR_MUTED, ALIGN_LEFT),
               "A game appears here as soon as somebody picks Host.");
}

static void listings(App *app, Rect room) {
    Ui *ui = &app->ui;
    const Browser *browser = &app->lan.browser;
    if (browser->count == 0) {
        searching_row(ui, (Rect){room.x, room.y, LIST_WIDTH, ROW_HEIGHT});
        return;
    }
    int columns = (browser->count + MAX_ROWS - 1) / MAX_ROWS, rows = (browser->count + columns - 1) / columns;
    vec2s pitch = v2(fminf(LIST_WIDTH + ROW_GAP, (room.width + ROW_GAP) / columns),
                     floorf(fminf(ROW_HEIGHT + ROW_GAP, room.height / rows)));
    for (int i = 0; i < browser->count; i++) {
        int column = i / rows;
        Rect row = {room.x + column * pitch.x, room.y + i % rows * pitch.y, pitch.x - ROW_GAP,
                    pitch.y - ROW_GAP};
        char address[ADDRESS_TEXT_SIZE];
        address_text(&browser->servers[i].address, address);
        UiItem item = widget_row(ui, row, "", BUTTON_PRIMARY);
        draw_listing(ui->painter, row, &browser->servers[i], address);
        if (ui_pressed(ui, item)) {
            visit_join(app, address, NULL);
        }
    }
}

static void address_entry(App *app, Rect row) {
    Ui *ui = &app->ui;
    char *address = app->lan.address;
    label_draw(ui->painter, v2(row.x + 2, row.y - 16), style_caption(COLOUR_MUTED, ALIGN_LEFT),
               "OR JOIN BY NAME OR ADDRESS");
    Rect button = {rect_right(row) - BUTTON_WIDTH, row.y, BUTTON_WIDTH, row.height};
    row.width -= BUTTON_WIDTH + ROW_GAP;
    bool entered = text_field(ui, row,
                              (TextField){"", "garage.local, 192.168.1.5 or [::1]:47800", address,
                                          sizeof app->lan.address, BUTTON_PLAIN});
    if ((widget_button(ui, button, "Join", BUTTON_PLAIN) || entered) && address[0]) {
        text_copy(app->preferences.texts.address, sizeof app->preferences.texts.address, address);
        visit_join(app, address, NULL);
    }
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    parts_shade(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "LAN party", "Join a game");

    // The list is laid out last, so that a game that comes or goes does not move the focus off a field.
    Rect row = {area.x, rect_bottom(area) - 132, LIST_WIDTH, WIDGET_HEIGHT};
    address_entry(app, rect_next_row(&row, ROW_GAP));
    if (widget_button(ui, (Rect){row.x, row.y, BUTTON_WIDTH, 42}, "Back", BUTTON_PLAIN) ||
        ui_take(ui, UI_BACK)) {
        app->message = (Error){0};
        app_go(app, &menu_screen);
    }
    listings(app, (Rect){area.x, area.y + 96, area.width, LIST_HEIGHT});

    const Hint hints[] = {
        {CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Join"}, {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
    parts_message(app);
}

const Screen join_screen = {
    .subtitle = "Join",
    .enter = enter,
    .leave = leave,
    .advance = advance,
    .draw_scene = backdrop_draw_scene,
    .interface = interface,
};
