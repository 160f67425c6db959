// A card for each player, which only their own device and the mouse work.
#include "app/screens/sofa.h"

#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "app/screens/round_prompts.h"
#include "core/text.h"
#include "modes/modes.h"
#include "ui/text_field.h"

#define CARD_MAX_WIDTH 296.0f
#define CARD_GAP 12.0f
#define CARDS_TOP 92.0f
#define PICTURE_HEIGHT 252.0f
#define ROW_HEIGHT 36.0f
#define READY_HEIGHT 44.0f
#define ROW_GAP 4.0f
#define PADDING 16.0f
#define VALUE_WIDTH 170.0f
#define ARROW_WIDTH 32.0f
#define TURN_APART_RAD 0.5f
// A pod has no rows for its model, its gears or its assists.
enum { LESSER_ROWS = 2, CAR_ROWS = 3 };

void sofa_open(App *app, const Screen *goes_on_to, const Screen *goes_back_to) {
    app->sofa.goes_on_to = goes_on_to;
    app->sofa.goes_back_to = goes_back_to;
    app->sofa.opening_half = app->event.half;
    app_go(app, &sofa_screen);
}

static bool is_from_the_menu(const App *app) {
    return app->sofa.goes_back_to == &menu_screen;
}

// From the main menu the mode is still to be chosen, and the first allows every car.
static const Mode *mode_in_view(const App *app) {
    if (app->party.guest) {
        return party_mode(&app->party);
    }
    return modes[is_from_the_menu(app) ? 0 : app->course.mode];
}

static void welcome(App *app, int player) {
    ui_reset(&app->sofa.cards[player], app->display.painter);
    app->sofa.ready[player] = false;
    sofa_step_paint(app, player, 0);
}

// Whoever opened the screen has joined by that.
static void enter(App *app) {
    Devices *devices = input_devices(app->input);
    if (sofa_count(app) == 1) {
        devices_leave_all(devices);
        if (devices_join(devices, devices->last_used, app->sofa.opening_half) == NO_PLAYER) {
            devices_join(devices, DEVICE_KEYBOARD, app->sofa.opening_half);
        }
    }
    for (int player = 0; player < sofa_count(app); player++) {
        welcome(app, player);
    }
    parts_reset_turntable(app);
}

static void leave(App *app) {
    if (app->party.guest) {
        app->party.profile.paint = sofa_seat(app, 0, mode_in_view(app)).paint;
    }
}

static Rect card_rect(const App *app, int player) {
    Rect area = parts_area(app);
    float width = fminf(area.width, MAX_LOCAL_PLAYERS * (CARD_MAX_WIDTH + CARD_GAP) - CARD_GAP);
    int rows = LESSER_ROWS + (parts_offers_cars(mode_in_view(app)) ? CAR_ROWS : 0);
    float height = PICTURE_HEIGHT + rows * (ROW_HEIGHT + ROW_GAP) + READY_HEIGHT + ROW_GAP;
    Rect row = {rect_centre(area).x - width / 2, area.y + CARDS_TOP, width, height};
    return rect_column(row, player, MAX_LOCAL_PLAYERS, CARD_GAP);
}

static bool draw_scene(App *app) {
    Display *display = &app->display;
    painter_begin(display->painter);
    style_night_sky(display->painter);
    painter_end(display->painter);
    Taste sharp = display->painter->taste; // the pictures are too small to be scaled down
    sharp.render_scale = 1;
    view_set_taste(display->view, sharp);
    float px = display->painter->px_per_unit;
    for (int player = 0; player < sofa_count(app); player++) {
        Rect card = card_rect(app, player);
        SeatSetup seat = sofa_seat(app, player, mode_in_view(app));
        Viewport picture = {(int)lrintf(card.x * px), (int)lrintf(card.y * px), (int)lrintf(card.width * px),
                            (int)lrintf(PICTURE_HEIGHT * px)};
        view_draw_turntable(display->view, &seat, app->turntable_rad + player * TURN_APART_RAD,
                            display->quality, picture);
    }
    return true;
}

static void rename_panel(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    int player = app->sofa.renamed;
    char *name = sofa_choices(app, player).name;
    parts_veil(app);
    parts_heading(app, phrase("Player %d", player + 1).text, "Your name");
    Rect row = {area.x, area.y + CARDS_TOP, COLUMN_WIDTH, WIDGET_HEIGHT};
    bool done = text_field(ui, rect_next_row(&row, WIDGET_GAP),
                           (TextField){.label = "Name", .text = name, .size = NAME_SIZE});
    if (widget_button(ui, row, "Done", BUTTON_PLAIN) || done || ui_take(ui, UI_BACK)) {
        app->next_panel = NULL;
    }
    if (player == 0 && app->party.guest) {
        text_copy(app->party.profile.name, NAME_SIZE, name);
    }
}

static void draw_portrait(App *app, Rect card, int player, const SeatSetup *seat) {
    Painter *painter = app->display.painter;
    bool ready = app->sofa.ready[player];
    style_top_shade(painter, (Rect){card.x, card.y, card.width, 96}, 0.85f);
    painter_outline(painter, (Rect){card.x - 1, card.y - 1, card.width + 2, PICTURE_HEIGHT + 2}, 4,
                    ready ? 3 : 2, ready ? COLOUR_ACCENT : colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.25f));
    LabelStyle name = style_display(26, COLOUR_TEXT, ALIGN_LEFT),
               device = style_body(14, COLOUR_MUTED, ALIGN_LEFT);
    name.max_width = device.max_width = card.width - 2 * PADDING;
    label_draw(painter, v2(card.x + PADDING, card.y + 28), name, seat->name);
    label_draw(painter, v2(card.x + PADDING, card.y + 54), device, prompts_device_name(app, player));
    if (ready) {
        Rect badge = rect_around(v2(rect_centre(card).x, card.y + PICTURE_HEIGHT - 26), 96, 26);
        painter_panel(painter, badge, badge.height / 2, COLOUR_ACCENT);
        label_draw(painter, rect_centre(badge), style_caption(COLOUR_NIGHT, ALIGN_CENTRE), "READY");
    }
}

static Rect value_rect(Rect row) {
    return (Rect){rect_right(row) - VALUE_WIDTH - ROW_GAP, row.y, VALUE_WIDTH, row.height};
}

// A row of choices that fits a card. Returns the step that was asked for: -1, 0 or 1.
static int card_step_row(Ui *ui, Rect row, const char *label, const char *value) {
    UiItem item = widget_row(ui, row, label, BUTTON_PLAIN);
    Rect field = value_rect(row);
    vec2s centre = rect_centre(field);
    LabelStyle style = style_value(17, COLOUR_TEXT, ALIGN_CENTRE);
    style.max_width = field.width - 2 * ARROW_WIDTH;
    label_draw(ui->painter, centre, style, value);
    for (int side = -1; side <= 1; side += 2) {
        style_chevron(ui->painter, v2(centre.x + side * (field.width - ARROW_WIDTH) / 2, centre.y), side,
                      colour_mix(COLOUR_MUTED, COLOUR_ACCENT, item.glow));
    }
    if (item.clicked) {
        return ui->event.at.x < field.x + 2 * ARROW_WIDTH ? -1 : 1;
    }
    return item.focused ? ui_take_sideways(ui) : 0;
}

static void aid_rows(Ui *ui, Rect *row, bool aids[AID_COUNT]) {
    aids[AID_MANUAL_GEARS] ^= card_step_row(ui, rect_next_row(row, ROW_GAP), "Gears",
                                            aids[AID_MANUAL_GEARS] ? "Manual" : "Automatic") != 0;
    int helpers = aids[AID_TRACTION_CONTROL] + aids[AID_ABS] + aids[AID_DRIFT_ASSIST];
    static const char *const amounts[] = {"None", "Some", "Some", "All"};
    if (card_step_row(ui, rect_next_row(row, ROW_GAP), "Assists", amounts[helpers]) != 0) {
        aids[AID_TRACTION_CONTROL] = aids[AID_ABS] = aids[AID_DRIFT_ASSIST] = helpers < COUNT_OF(amounts) - 1;
    }
}

// Returns whether the player wants to leave.
static bool card_rows(App *app, Ui *ui, Rect row, int player, const SeatSetup *seat) {
    bool *ready = &app->sofa.ready[player];
    row.height = ROW_HEIGHT;
    bool drives = parts_offers_cars(mode_in_view(app));
    int car_step =
        drives ? card_step_row(ui, rect_next_row(&row, ROW_GAP), "Car", app->car_specs[seat->car_model].title)
               : 0;
    Rect paint_row = rect_next_row(&row, ROW_GAP);
    int paint_step = card_step_row(ui, paint_row, "Paint", "");
    style_paint_dot(ui->painter, rect_centre(value_rect(paint_row)), 11, seat->paint);
    if (drives) {
        aid_rows(ui, &row, input_devices(app->input)->aids[player]);
    }
    Rect pair = rect_next_row(&row, ROW_GAP);
    if (widget_button(ui, rect_half(pair, 0, ROW_GAP), "Rename", BUTTON_PLAIN)) {
        app->sofa.renamed = player;
        app->next_panel = rename_panel;
    }
    bool leaves =
        widget_button(ui, rect_half(pair, 1, ROW_GAP), sofa_count(app) > 1 ? "Leave" : "Back", BUTTON_PLAIN);
    row.height = READY_HEIGHT;
    *ready ^=
        widget_button(ui, row, *ready ? "Not ready" : "Ready", BUTTON_PRIMARY) || ui_take(ui, UI_ACCEPT);
    if (ui_last_has_focus(ui)) { // the card opens here, and the car is what the player is looking at
        car_step += ui_take_sideways(ui);
    }
    if (car_step != 0) {
        sofa_step_car(app, player, mode_in_view(app), car_step);
    }
    if (paint_step != 0) {
        sofa_step_paint(app, player, paint_step);
    }
    if (ui_take(ui, UI_BACK)) {
        leaves = !*ready;
        *ready = false;
    }
    return leaves;
}

static bool run_card(App *app, int player, UiEvent event) {
    Ui *ui = &app->sofa.cards[player];
    Rect card = card_rect(app, player);
    SeatSetup seat = sofa_seat(app, player, mode_in_view(app));
    draw_portrait(app, card, player, &seat);
    card.y += PICTURE_HEIGHT + ROW_GAP;
    ui_begin(ui, event, app->ui.dt_s);
    bool leaves = card_rows(app, ui, card, player, &seat);
    ui_end(ui);
    return leaves;
}

// Of the keys that select, one that is on a part of the keyboard that nobody has; or null.
static const char *free_key(const Devices *devices) {
    if (devices_keyboard_is_split(devices)) {
        return NULL;
    }
    bool right_is_taken =
        devices->slots[DEVICE_KEYBOARD].player != NO_PLAYER && devices->joining_half == DEVICE_RIGHT_KEYS;
    return right_is_taken ? "Space" : "Enter";
}

static void draw_vacancy(App *app, int player) {
    Painter *painter = app->display.painter;
    const Devices *devices = input_devices(app->input);
    Rect card = card_rect(app, player);
    vec2s centre = rect_centre(card);
    bool next = player == sofa_count(app);
    painter_panel(painter, card, STYLE_RADIUS, colour_faded(COLOUR_FAINT, next ? 0.5f : 0.25f));
    label_draw(painter, v2(centre.x, centre.y - 70),
               style_display(92, next ? COLOUR_MUTED : COLOUR_FAINT, ALIGN_CENTRE),
               phrase("%d", player + 1).text);
    if (!next) {
        return;
    }
    const char *key = free_key(devices);
    bool shares = devices->slots[DEVICE_KEYBOARD].player != NO_PLAYER;
    const Prompt prompts[] = {{"Any button", "on a pad"},
                              {key, shares ? "to share the keys" : "on the keyboard"}};
    label_draw(painter, v2(centre.x, centre.y + 6), style_display(23, COLOUR_ACCENT, ALIGN_CENTRE),
               "Press to join");
    for (int i = 0; i < (key ? 2 : 1); i++) {
        style_prompts(painter, v2(centre.x, centre.y + 52 + 38 * i), ALIGN_CENTRE, &prompts[i], 1);
    }
}

// Returns whether the event was somebody joining. A stick that drifts joins nobody, nor do the keys that
// move.
static bool heed_newcomer(App *app) {
    const InputEvent *event = &app->event;
    Devices *devices = input_devices(app->input);
    Controls moves = CONTROL_UP | CONTROL_DOWN | CONTROL_LEFT | CONTROL_RIGHT;
    bool asks = event->device < KEYBOARD_DEVICES ? (event->controls & CONTROL_ACCEPT) != 0
                                                 : event->controls && !(event->controls & moves);
    if (event->type != INPUT_PRESS || !asks) {
        return false;
    }
    if (devices_stand_in(devices, event->device) != NO_PLAYER) {
        return true;
    }
    int player = devices_join(devices, event->device, event->half);
    if (player != NO_PLAYER) {
        welcome(app, player);
    }
    return player != NO_PLAYER;
}

static void cards(App *app) {
    UiEvent event = app->ui.event;
    bool points = event.type == UI_POINT || event.type == UI_CLICK;
    int owner = heed_newcomer(app) ? NO_PLAYER : input_devices(app->input)->slots[app->event.device].player;
    int leaver = NO_PLAYER;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (player >= sofa_count(app)) {
            draw_vacancy(app, player);
        } else if (run_card(app, player, points || player == owner ? event : (UiEvent){0})) {
            leaver = player;
        }
    }
    ui_take(&app->ui, event.type);
    if (leaver != NO_PLAYER && sofa_count(app) == 1) {
        app_go(app, app->sofa.goes_back_to);
    } else if (leaver != NO_PLAYER) {
        sofa_leave(app, leaver);
    }
}

static void interface(App *app) {
    Rect area = parts_area(app);
    parts_heading(app, app->party.guest ? "Network game" : "Split-screen", "Who is playing?");
    // Esc is on neither player's half of the keyboard.
    if (app->event.device < KEYBOARD_DEVICES && ui_take(&app->ui, UI_BACK)) {
        app_go(app, app->sofa.goes_back_to);
    }
    cards(app);

    int ready = 0, count = sofa_count(app);
    for (int player = 0; player < count; player++) {
        ready += app->sofa.ready[player] || devices_is_missing(input_devices(app->input), player);
    }
    bool acted = app->pressed || app->event.type == INPUT_CLICK;
    bool lonely = count == 1 && is_from_the_menu(app);
    if (ready == count && !lonely && acted && app->next_screen == &sofa_screen) {
        app_go(app, app->sofa.goes_on_to);
    }
    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"},
                          {CONTROL_LEFT | CONTROL_RIGHT, "Change"},
                          {CONTROL_ACCEPT, "Ready"},
                          {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
    label_draw(app->display.painter, v2(rect_right(area), rect_bottom(area)),
               style_body(17, COLOUR_ACCENT, ALIGN_RIGHT),
               lonely ? "Waiting for a second player." : phrase("%d of %d ready.", ready, count).text);
}

const Screen sofa_screen = {.subtitle = "Players",
                            .enter = enter,
                            .leave = leave,
                            .advance = parts_turn_turntable,
                            .draw_scene = draw_scene,
                            .interface = interface};
