#include "app/screens/picker.h"

#include "app/screens/parts.h"
#include "app/screens/place_parts.h"
#include "app/screens/wording.h"
#include "core/text.h"
#include "modes/modes.h"

#include <stdio.h>

#define LIST_WIDTH 460.0f
#define ROW_HEIGHT 42.0f
#define SIDE_GAP 24.0f

typedef enum { SHELF_TRACKS, SHELF_FAVOURITES, SHELF_COUNT } ShelfKind;
static const char *const empty_shelves[SHELF_COUNT] = {"No tracks yet. Make one in the editor.",
                                                       "Star a seed that you like, and it is listed here."};

typedef struct {
    Place *places;
    int count;
    ListState list;
} Shelf;

typedef struct Picker {
    Arena arena;
    PickerDesc desc;
    Shelf shelves[SHELF_COUNT];
    int shown;
    bool of_arenas;
    TrackEntry given; // on the command line
    Track track;
} Picker;

static void stock_tracks(Picker *picker, const char *given_path) {
    Shelf *shelf = &picker->shelves[SHELF_TRACKS];
    picker->of_arenas = modes[picker->desc.mode]->needs_court;
    TrackLibrary library =
        (picker->of_arenas ? track_library_list_arenas : track_library_list)(&picker->arena);
    shelf->places = ARENA_ARRAY(&picker->arena, Place, library.count + 1);
    if (given_path) {
        snprintf(picker->given.path, sizeof picker->given.path, "%s", given_path);
        text_copy(picker->given.name, sizeof picker->given.name, file_name_of(given_path));
        shelf->places[shelf->count++] = place_in_library(&picker->given);
    }
    for (int i = 0; i < library.count; i++) {
        shelf->places[shelf->count++] = place_in_library(&library.entries[i]);
    }
}

static void stock_favourites(Picker *picker, const Favourites *favourites) {
    Shelf *shelf = &picker->shelves[SHELF_FAVOURITES];
    shelf->places = ARENA_ARRAY(&picker->arena, Place, favourites->count);
    for (int i = 0; i < favourites->count; i++) {
        shelf->places[shelf->count++] = place_of_seed(favourites->items[i], picker->desc.mode);
    }
}

static void take(App *app, const Place *place) {
    Picker *picker = app->picker;
    Error error;
    if (place->kind == PLACE_SEED) {
        picker->desc.take_seed(app, place->favourite);
    } else if (place_load(place, &picker->track, &error) &&
               mode_check(modes[picker->desc.mode], &picker->track, &error)) {
        picker->desc.take_track(app, &picker->track);
    } else {
        app_complain(app, &error);
        return;
    }
    app->next_panel = picker->desc.back;
}

static void panel(App *app) {
    Ui *ui = &app->ui;
    Picker *picker = app->picker;
    Rect area = parts_area(app);
    parts_veil(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "Where to?", phrase("Choose %s", wording_of(modes[picker->desc.mode])->a_place).text);

    Rect tabs = {area.x, area.y + 96, LIST_WIDTH, ROW_HEIGHT};
    float top = rect_bottom(tabs) + WIDGET_GAP, bottom = rect_bottom(area) - 30;
    const char *const shelf_names[SHELF_COUNT] = {picker->of_arenas ? "Arenas" : "Tracks", "Favourite seeds"};
    widget_tabs(ui, tabs, &picker->shown, shelf_names, SHELF_COUNT);
    if (!ui->laid_out) {
        ui_focus(ui, ui->item_count);
    }
    Shelf *shelf = &picker->shelves[picker->shown];
    bool chosen = place_list(ui, (Rect){area.x, top, LIST_WIDTH, bottom - top}, &shelf->list, shelf->places,
                             shelf->count, empty_shelves[picker->shown]);

    ui_slide_in(ui, 0.08f);
    float left = area.x + LIST_WIDTH + SIDE_GAP;
    Rect buttons = {left, bottom - ROW_HEIGHT, rect_right(area) - left, ROW_HEIGHT};
    if (shelf->count > 0) {
        const Place *place = &shelf->places[shelf->list.selected];
        place_draw_card(ui->painter, (Rect){left, tabs.y, buttons.width, buttons.y - WIDGET_GAP - tabs.y},
                        place);
        if (widget_button(ui, rect_half(buttons, 0, WIDGET_GAP), "Choose", BUTTON_PRIMARY) || chosen) {
            take(app, place);
        }
    }
    if (widget_way_out(ui, rect_half(buttons, 1, WIDGET_GAP), "Back")) {
        app->next_panel = picker->desc.back;
    }
    const Hint hints[] = {
        {CONTROL_TAB_LEFT | CONTROL_TAB_RIGHT, "Page"}, {CONTROL_ACCEPT, "Choose"}, {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

void picker_open(App *app, PickerDesc desc) {
    picker_close(app);
    Arena arena = {0};
    Picker *picker = app->picker = ARENA_NEW(&arena, Picker);
    picker->arena = arena;
    picker->desc = desc;
    stock_tracks(picker, app->options->track_path);
    stock_favourites(picker, parts_read_favourites(app));
    app->next_panel = panel;
}

void picker_close(App *app) {
    if (app->picker) {
        arena_free(&app->picker->arena);
        app->picker = NULL;
    }
}
