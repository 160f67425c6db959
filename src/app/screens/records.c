#include "app/screens/records.h"

#include "app/screens/backdrop.h"
#include "app/screens/chooser.h"
#include "app/screens/cinema.h"
#include "app/screens/cups.h"
#include "app/screens/glance.h"
#include "app/screens/parts.h"
#include "app/screens/place_parts.h"
#include "app/screens/record_parts.h"
#include "modes/modes.h"
#include "os/clock.h"
#include "ui/dialog.h"
#include "ui/units.h"

#include <stdio.h>

#define LIST_WIDTH 460.0f
#define TABS_WIDTH 500.0f
#define ROW_HEIGHT 40.0f
#define SIDE_GAP 24.0f
#define HEAD_HEIGHT 104.0f
#define PADDING 16.0f
#define BEST_WIDTH 120.0f

typedef enum { PAGE_GLANCE, PAGE_BOARDS, PAGE_FAVOURITES, PAGE_COUNT } Page;
static const char *const page_names[PAGE_COUNT] = {"At a glance", "Scoreboards", "Favourites"};

typedef struct {
    const Board *board;
    Contest contest;
    Place *place;
} Entry;

// Each is 0 for all, or else one more than the number that passes.
typedef struct {
    int mode, weather, car;
} Sieve;

typedef struct Archive {
    Arena arena;
    Entry *entries, *shown;
    int entry_count, shown_count;
    Place *favourites; // one for each of the app's
    const CarSpec *cars;
    Track track;
    int ghost_sought_for; // one more than the shown entry that `ghost_path` is for
    char ghost_path[PATH_SIZE];
    bool has_ghost;

    Glance glance;
    int page;
    Sieve filter;
    ListState lists[PAGE_COUNT];
} Archive;

static bool passes(int filter, int value) {
    return filter == 0 || filter == value + 1;
}

static void apply_filter(Archive *archive) {
    const Sieve *filter = &archive->filter;
    archive->shown_count = archive->ghost_sought_for = 0;
    archive->lists[PAGE_BOARDS] = (ListState){0};
    for (const Entry *entry = archive->entries; entry < archive->entries + archive->entry_count; entry++) {
        if (passes(filter->mode, entry->contest.mode) &&
            passes(filter->weather, (int)entry->contest.weather) &&
            passes(filter->car, entry->contest.car_model)) {
            archive->shown[archive->shown_count++] = *entry;
        }
    }
}

static void list_boards(Archive *archive, const TrackRecords *tracks, int track_count) {
    int boards = 0;
    for (int i = 0; i < track_count; i++) {
        boards += tracks[i].board_count;
    }
    archive->entries = ARENA_ARRAY(&archive->arena, Entry, boards);
    archive->shown = ARENA_ARRAY(&archive->arena, Entry, boards);
    Place *places = ARENA_ARRAY(&archive->arena, Place, track_count);
    for (int i = 0; i < track_count; i++) {
        places[i] = place_of_records(tracks[i].fingerprint, tracks[i].name);
        for (int board = 0; board < tracks[i].board_count; board++) {
            Entry *entry = &archive->entries[archive->entry_count];
            *entry = (Entry){.board = &tracks[i].boards[board], .place = &places[i]};
            archive->entry_count += contest_from_key(&entry->board->key, &entry->contest);
        }
    }
    apply_filter(archive);
}

static void list_favourites(App *app) {
    Archive *archive = app->archive;
    archive->favourites = ARENA_ARRAY(&archive->arena, Place, app->favourites.count);
    for (int i = 0; i < app->favourites.count; i++) {
        archive->favourites[i] = place_of_seed(app->favourites.items[i], app->course.mode);
    }
}

void records_close(App *app) {
    if (app->archive) {
        arena_free(&app->archive->arena);
        app->archive = NULL;
    }
}

// It is kept while a ghost is watched, so that the player comes back to the same row.
static void enter(App *app) {
    if (app->archive) {
        return;
    }
    Arena arena = {0};
    Archive *archive = app->archive = ARENA_NEW(&arena, Archive);
    archive->arena = arena;
    archive->cars = app->car_specs;
    TrackRecords *tracks;
    int count;
    Error error;
    if (!records_load_all(&archive->arena, &tracks, &count, &error)) {
        app_complain(app, &error);
    }
    list_boards(archive, tracks, count);
    archive->glance = glance_gather(app, tracks, count);
    parts_read_favourites(app);
    list_favourites(app);
}

static Phrase describe(const Archive *archive, const Entry *entry) {
    const Contest *contest = &entry->contest;
    return phrase("%s  ·  %s  ·  %s", record_contest_name(contest).text,
                  phrase_sentence(weather_names[contest->weather]).text,
                  archive->cars[contest->car_model].title);
}

static void draw_entry(const void *context, Painter *painter, Rect row, int index) {
    const Archive *archive = context;
    const Entry *entry = &archive->shown[index];
    place_draw_row(painter, row, entry->place, describe(archive, entry).text, BEST_WIDTH);
    record_draw_best(painter, v2(rect_right(row) - 12, rect_centre(row).y - 10), 16, COLOUR_ACCENT,
                     entry->board);
}

static void survey_in_sight(Archive *archive) {
    const ListState *list = &archive->lists[PAGE_BOARDS];
    double until_s = clock_now_s() + PLACE_SURVEY_S;
    place_survey(archive->shown[list->selected].place, until_s);
    for (int i = list->first; i < min_int(list->first + PLACE_ROWS_IN_SIGHT, archive->shown_count); i++) {
        place_survey(archive->shown[i].place, until_s);
    }
}

static void filters(Ui *ui, Rect row, Archive *archive) {
    const char *mode_titles[1 + MODE_COUNT] = {"all"}, *weathers[1 + WEATHER_COUNT] = {"all"},
                                *cars[1 + CAR_MODEL_COUNT] = {"all"};
    for (int i = 0; i < MODE_COUNT; i++) {
        mode_titles[1 + i] = modes[i]->title;
    }
    for (int i = 0; i < WEATHER_COUNT; i++) {
        weathers[1 + i] = weather_names[i];
    }
    for (int i = 0; i < CAR_MODEL_COUNT; i++) {
        cars[1 + i] = archive->cars[i].title;
    }
    Sieve *filter = &archive->filter;
    bool changed = widget_choice(ui, rect_column(row, 0, 3, WIDGET_GAP), "Mode", &filter->mode, mode_titles,
                                 COUNT_OF(mode_titles));
    changed |= widget_choice(ui, rect_column(row, 1, 3, WIDGET_GAP), "Weather", &filter->weather, weathers,
                             COUNT_OF(weathers));
    changed |=
        widget_choice(ui, rect_column(row, 2, 3, WIDGET_GAP), "Car", &filter->car, cars, 1 + CAR_MODEL_POD);
    if (changed) {
        apply_filter(archive);
    }
}

static void draw_board(Painter *painter, Rect card, const Archive *archive, const Entry *entry) {
    style_glass(painter, card);
    Rect inside = rect_inset(card, PADDING),
         map = {rect_right(inside) - 176, inside.y + 4, 160, HEAD_HEIGHT - 24};
    LabelStyle title = style_display(30, COLOUR_TEXT, ALIGN_LEFT),
               small = style_body(16, COLOUR_MUTED, ALIGN_LEFT);
    title.max_width = small.max_width = map.x - inside.x - 2 * PADDING;
    const Place *place = entry->place;
    label_draw(painter, v2(inside.x + 8, inside.y + 20), title, place->name);
    label_draw(painter, v2(inside.x + 8, inside.y + 54), small, describe(archive, entry).text);
    if (place->usable) {
        label_draw(painter, v2(inside.x + 8, inside.y + 78), small,
                   phrase("%s  ·  %s", phrase_sentence(theme_names[place->theme]).text,
                          parts_extent(painter->taste, &place->map).text)
                       .text);
        place_draw_map(painter, map, place);
    }
    record_draw_board(painter,
                      (Rect){inside.x, inside.y + HEAD_HEIGHT, inside.width, inside.height - HEAD_HEIGHT},
                      entry->board, 0);
}

static void race_entry(App *app, const Entry *entry) {
    Track *track = &app->archive->track;
    Error error;
    if (!place_load(entry->place, track, &error)) {
        app_complain(app, &error);
        return;
    }
    chooser_set_contest(app, entry->contest);
    app->preferences.values[PREFER_CAR] = entry->contest.car_model;
    course_choose_track(&app->course, track);
    if (entry->contest.laps > 0) {
        *chooser_laps(app) = entry->contest.laps;
    }
    app_go(app, &chooser_screen);
}

static bool seek_ghost(Archive *archive, int index) {
    if (archive->ghost_sought_for != index + 1) {
        const Entry *entry = &archive->shown[index];
        Error no_folder; // and so no ghost in it
        archive->ghost_sought_for = index + 1;
        archive->has_ghost = records_ghost_path(entry->place->fingerprint, &entry->board->key,
                                                archive->ghost_path, &no_folder) &&
                             file_exists(archive->ghost_path);
    }
    return archive->has_ghost;
}

static void share_panel(App *app) {
    char text[PATH_SIZE + 128];
    snprintf(text, sizeof text, "A friend who drops this file on their window can race your lap: %s",
             app->archive->ghost_path);
    if (dialog_ask(&app->ui, (Dialog){"Share your ghost", text, {"Done"}, 0}) != DIALOG_UNANSWERED) {
        app->next_panel = NULL;
    }
}

static void ghost_buttons(App *app, Rect row) {
    Error error;
    if (widget_button(&app->ui, rect_column(row, 1, 4, WIDGET_GAP), "Watch ghost", BUTTON_PLAIN) &&
        !cinema_open_file(app, app->archive->ghost_path, &records_screen, &error)) {
        app_complain(app, &error);
    }
    if (widget_button(&app->ui, rect_column(row, 2, 4, WIDGET_GAP), "Share ghost", BUTTON_PLAIN)) {
        app->next_panel = share_panel;
    }
}

static void boards_page(App *app, Rect list, Rect card, Rect buttons) {
    Ui *ui = &app->ui;
    Archive *archive = app->archive;
    Rect top = {list.x, list.y, rect_right(card) - list.x, ROW_HEIGHT};
    filters(ui, top, archive);
    float below = ROW_HEIGHT + WIDGET_GAP;
    list = (Rect){list.x, list.y + below, list.width, list.height - below};
    card = (Rect){card.x, card.y + below, card.width, card.height - below};
    const char *empty = archive->entry_count > 0
                            ? "No record fits these filters."
                            : "Finish a race, a shift or a lap against the clock, and it is listed here.";
    bool opened =
        list_run(ui, list, &archive->lists[PAGE_BOARDS],
                 (List){archive->shown_count, PLACE_ROW_HEIGHT, draw_entry, archive, empty, BUTTON_PRIMARY});
    if (archive->shown_count == 0) {
        return;
    }
    if (ui->painter->drawing) {
        survey_in_sight(archive);
    }
    int index = archive->lists[PAGE_BOARDS].selected;
    draw_board(ui->painter, card, archive, &archive->shown[index]);
    if (widget_button(ui, rect_column(buttons, 0, 4, WIDGET_GAP), "Race here", BUTTON_PRIMARY) || opened) {
        race_entry(app, &archive->shown[index]);
    }
    if (seek_ghost(archive, index)) {
        ghost_buttons(app, buttons);
    }
}

static void favourites_page(App *app, Rect list, Rect card, Rect buttons) {
    Ui *ui = &app->ui;
    Archive *archive = app->archive;
    bool opened = place_list(ui, list, &archive->lists[PAGE_FAVOURITES], archive->favourites,
                             app->favourites.count, "Star a seed before a race, and it is listed here.");
    if (app->favourites.count == 0) {
        return;
    }
    const Place *place = &archive->favourites[archive->lists[PAGE_FAVOURITES].selected];
    place_draw_card(ui->painter, card, place);
    if (widget_button(ui, rect_column(buttons, 0, 4, WIDGET_GAP), "Race here", BUTTON_PRIMARY) || opened) {
        course_choose_seed(&app->course, place->favourite.seed, place->favourite.theme);
        app_go(app, &chooser_screen);
    }
    if (widget_button(ui, rect_column(buttons, 1, 4, WIDGET_GAP), "Unstar", BUTTON_PLAIN)) {
        parts_star(app, place->favourite, false);
        list_favourites(app);
    }
}

static void glance_page(App *app, Rect list, Rect card, Rect buttons) {
    glance_draw(app, &app->archive->glance, list, card);
    if (widget_button(&app->ui, rect_column(buttons, 0, 3, WIDGET_GAP), "Championship", BUTTON_PRIMARY)) {
        app_go(app, &cups_screen);
    }
}

static void (*const pages[PAGE_COUNT])(App *app, Rect list, Rect card,
                                       Rect buttons) = {glance_page, boards_page, favourites_page};

static void interface(App *app) {
    Ui *ui = &app->ui;
    Archive *archive = app->archive;
    Rect area = parts_area(app);
    parts_veil(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "Your best", "High scores");
    int page = archive->page;
    bool turned = widget_tabs(ui, (Rect){rect_right(area) - TABS_WIDTH, area.y + 30, TABS_WIDTH, ROW_HEIGHT},
                              &archive->page, page_names, PAGE_COUNT);

    float top = area.y + 92, bottom = rect_bottom(area) - 30, left = area.x + LIST_WIDTH + SIDE_GAP;
    Rect buttons = {left, bottom - ROW_HEIGHT, rect_right(area) - left, ROW_HEIGHT};
    pages[page](app, (Rect){area.x, top, LIST_WIDTH, bottom - top},
                (Rect){left, top, buttons.width, buttons.y - WIDGET_GAP - top}, buttons);
    if (widget_way_out(ui, rect_column(buttons, 3, 4, WIDGET_GAP), "Back")) {
        app_go(app, &menu_screen);
    }
    if (turned) { // the pages have different widgets
        ui_focus(ui, 0);
    }
    const Hint hints[] = {
        {CONTROL_TAB_LEFT | CONTROL_TAB_RIGHT, "Pages"}, {CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

const Screen records_screen = {.subtitle = "High scores",
                               .enter = enter,
                               .advance = backdrop_advance,
                               .draw_scene = backdrop_draw_scene,
                               .interface = interface};
