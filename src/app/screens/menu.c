// The main menu, over a live race between bots. The first mode leads, beside the championship.
#include "app/daily.h"
#include "app/screens/backdrop.h"
#include "app/screens/chooser.h"
#include "app/screens/cinema.h"
#include "app/screens/cups.h"
#include "app/screens/editor/editor.h"
#include "app/screens/parts.h"
#include "app/screens/place_parts.h"
#include "app/screens/record_parts.h"
#include "app/screens/records.h"
#include "app/screens/round.h"
#include "app/screens/sofa.h"
#include "app/screens/visit.h"
#include "modes/modes.h"

#define TITLE_SIZE 92.0f
#define MENU_WIDTH 470.0f
#define LEAD_HEIGHT 60.0f
#define ROW_HEIGHT 44.0f
#define DAILY_HEIGHT 64.0f
#define ROW_GAP 6.0f
#define GROUP_GAP 18.0f
enum { MODES_PER_ROW = 3, DOORS_PER_ROW = 3 };

typedef struct {
    const char *label, *blurb;
    const Screen *screen; // or else
    void (*open)(App *app);
} Door;

static void open_editor(App *app) {
    editor_open(app, NULL);
}

static void open_sofa(App *app) {
    sofa_open(app, &chooser_screen, &menu_screen);
}

static void quit(App *app) {
    app->quitting = true;
}

static const Door doors[][DOORS_PER_ROW] = {
    {{"Split-screen", "Two to four players on this screen. Two can share the keyboard.", .open = open_sofa},
     {"Host", "Start a game for everybody on your network.", .open = visit_host},
     {"Join", "Find a game on your network, or type its address.", .screen = &join_screen}},
    {{"Editor", "Draw a track of your own, or import a real circuit.", .open = open_editor},
     {"High scores", "Your trophies, best shifts and times, ghosts and favourite seeds.",
      .screen = &records_screen},
     {"Replays", "Watch the rounds that you have saved.", .screen = &replays_screen}},
    {{"Options", "Your name, graphics, sound and controls.", .screen = &settings_screen},
     {"Quit", "Until next time.", .open = quit}},
};

static void enter(App *app) {
    visit_end(app);
    records_close(app);
    ghost_free(app->rival);
    app->rival = NULL;
}

static void draw_title(Painter *painter, vec2s at) {
    LabelStyle style = style_display(TITLE_SIZE, COLOUR_TEXT, ALIGN_LEFT);
    style.tracking = -0.02f;
    float night_width = label_draw(painter, v2(at.x - 3, at.y), style, "NIGHT");
    style.colour = COLOUR_ACCENT;
    label_draw(painter, v2(at.x - 5 + night_width, at.y), style, "SHIFT");
    label_draw(painter, v2(at.x, at.y + 62), style_body(20, COLOUR_TEXT, ALIGN_LEFT),
               "Every number is a new road.");
}

// `blurb` is shown while the button has the focus.
static bool entrance(App *app, Rect rect, const char *label, const char *blurb, ButtonRank rank) {
    bool pressed = widget_button(&app->ui, rect, label, rank);
    if (ui_last_has_focus(&app->ui)) {
        parts_blurb(app, blurb);
    }
    if (pressed) {
        app->message = (Error){0};
    }
    return pressed;
}

static void mode_button(App *app, Rect rect, int mode) {
    if (entrance(app, rect, modes[mode]->title, modes[mode]->blurb,
                 mode == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN)) {
        chooser_set_mode(app, mode);
        app_go(app, &chooser_screen);
    }
}

static void mode_buttons(App *app, Rect *row) {
    row->height = LEAD_HEIGHT;
    Rect lead = rect_next_row(row, ROW_GAP);
    mode_button(app, rect_half(lead, 0, ROW_GAP), 0);
    if (entrance(app, rect_half(lead, 1, ROW_GAP), "Championship",
                 "Cups of four events, with a trophy at the end.", BUTTON_PLAIN)) {
        app_go(app, &cups_screen);
    }
    row->height = ROW_HEIGHT;
    for (int first = 1; first < MODE_COUNT; first += MODES_PER_ROW) {
        Rect cells = rect_next_row(row, ROW_GAP);
        int count = min_int(MODES_PER_ROW, MODE_COUNT - first);
        for (int i = 0; i < count; i++) {
            mode_button(app, rect_column(cells, i, count, ROW_GAP), first + i);
        }
    }
}

static void draw_daily(App *app, Rect rect, Daily daily, float glow) {
    Painter *painter = app->display.painter;
    Course *course = &app->daily_course;
    course->mode = daily.mode;
    course_choose_seed(course, daily.seed, daily.theme);
    style_glass(painter, rect);
    painter_panel(painter, rect, STYLE_RADIUS, colour_faded(COLOUR_ACCENT, glow));
    Colour ink = colour_mix(COLOUR_TEXT, COLOUR_NIGHT, glow),
           soft = colour_mix(COLOUR_MUTED, COLOUR_NIGHT, glow),
           accent = colour_mix(COLOUR_ACCENT, COLOUR_NIGHT, glow);
    float y = rect_centre(rect).y, left = rect.x + 20, right = rect_right(rect) - 92;
    label_draw(painter, v2(left, y - 11), style_display(19, ink, ALIGN_LEFT), "Seed of the day");
    label_draw(painter, v2(left, y + 14), style_body(14, soft, ALIGN_LEFT),
               phrase("%u  ·  %s  ·  %s", daily.seed, phrase_sentence(theme_names[daily.theme]).text,
                      phrase_sentence(weather_names[daily.weather]).text)
                   .text);
    place_draw_thumbnail(painter, (Rect){right + 16, rect.y + 10, 60, rect.height - 20}, &course->map,
                         accent);
    const Board *board = record_board(app, course, (Contest){daily.mode, daily.weather, ANY_CAR, .laps = 1});
    if (board) {
        label_draw(painter, v2(right, y - 11), style_caption(soft, ALIGN_RIGHT), "TODAY'S BEST");
        record_draw_best(painter, v2(right, y + 13), 16, accent, board);
    }
}

static void daily_button(App *app, Rect rect) {
    Ui *ui = &app->ui;
    Daily daily = daily_of(date_today());
    UiItem item = ui_item(ui, rect, false);
    ui_name(ui, "Seed of the day");
    if (ui->painter->drawing) {
        draw_daily(app, rect, daily, item.glow);
    }
    if (item.focused) {
        parts_blurb(app, "The same road for everybody, until midnight UTC.");
    }
    if (ui_pressed(ui, item)) {
        app->message = (Error){0};
        chooser_set_contest(app, (Contest){.mode = daily.mode, .weather = daily.weather});
        course_choose_seed(&app->course, daily.seed, daily.theme);
        app_go(app, &loading_screen);
    }
}

static void door_row(App *app, Rect row, const Door *door) {
    int count = 0;
    while (count < DOORS_PER_ROW && door[count].label) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        if (!entrance(app, rect_column(row, i, count, ROW_GAP), door[i].label, door[i].blurb, BUTTON_PLAIN)) {
            continue;
        }
        if (door[i].screen) {
            app_go(app, door[i].screen);
        } else {
            door[i].open(app);
        }
    }
}

static float menu_height(void) {
    int mode_rows = (MODE_COUNT - 1 + MODES_PER_ROW - 1) / MODES_PER_ROW;
    return LEAD_HEIGHT + DAILY_HEIGHT + GROUP_GAP + (mode_rows + COUNT_OF(doors)) * (ROW_HEIGHT + ROW_GAP);
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    parts_shade(app);
    ui_slide_in(ui, 0);
    Rect row = {area.x, rect_bottom(area) - 40 - menu_height(), MENU_WIDTH, ROW_HEIGHT};
    draw_title(ui->painter, v2(area.x, fmaxf(row.y - 170, area.y + 30)));

    ui_slide_in(ui, 0.08f);
    mode_buttons(app, &row);
    row.height = DAILY_HEIGHT;
    daily_button(app, rect_next_row(&row, GROUP_GAP));
    row.height = ROW_HEIGHT;
    for (int i = 0; i < COUNT_OF(doors); i++) {
        door_row(app, rect_next_row(&row, ROW_GAP), doors[i]);
    }
    ui_move_by_rows(ui);

    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}};
    parts_footer(app, hints, COUNT_OF(hints));
    parts_message(app);
    label_draw(ui->painter, v2(area.x + MENU_WIDTH, rect_bottom(area)),
               style_body(13, COLOUR_MUTED, ALIGN_RIGHT), "Version " NIGHTSHIFT_VERSION);
}

const Screen menu_screen = {
    .enter = enter, .advance = backdrop_advance, .draw_scene = backdrop_draw_scene, .interface = interface};
