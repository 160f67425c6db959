// The player's saved replays: putting one there, and the screen that lists them.
#include "app/screens/cinema_state.h"

#include "app/screens/backdrop.h"
#include "app/screens/parts.h"
#include "os/date.h"
#include "os/file.h"
#include "ui/dialog.h"
#include "ui/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "replays/"
enum { MAX_LISTED = 2048, DAY_S = 86400, HOUR_S = 3600, MINUTE_S = 60 };

typedef struct {
    const char *file_name;
    bool readable;
    ReplayLabel label;
} Entry;

typedef struct Catalogue {
    Arena arena;
    char folder[PATH_SIZE];
    char names[MAX_LISTED][FILE_NAME_SIZE];
    Entry entries[MAX_LISTED];
    int count;
    ListState list;
} Catalogue;

// Named by when the round began, so that saving it again makes no second file.
bool cinema_save(App *app, const Replay *replay) {
    const ReplayLabel *label = &replay->label;
    char track[TRACK_NAME_SIZE];
    memcpy(track, label->track_name, sizeof track);
    for (char *unsafe = track; (unsafe = strpbrk(unsafe, "/\\:*?\"<>|"));) {
        *unsafe = '-';
    }
    int day_s = (int)(label->date_s % DAY_S);
    char name[FILE_NAME_SIZE], path[PATH_SIZE];
    snprintf(name, sizeof name, FOLDER "%s %02d%02d%02d %s" REPLAY_ENDING,
             date_text(date_of(label->date_s)).text, day_s / HOUR_S, day_s % HOUR_S / MINUTE_S,
             day_s % MINUTE_S, track);
    Error error;
    if (!file_player_path(FOLDER_DATA, name, path, &error) || !replay_save(path, replay, &error)) {
        app_complain(app, &error);
        return false;
    }
    app_notify(app, "Saved %s", path);
    return true;
}

void cinema_save_round(App *app, Game *game) {
    cinema_save(app, game_replay(game));
}

typedef struct {
    char text[PATH_SIZE + FILE_NAME_SIZE];
} FilePath;

static FilePath path_of(const Catalogue *catalogue, int index) {
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s%s", catalogue->folder, catalogue->entries[index].file_name);
    return path;
}

static int newest_first(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->label.date_s != b->label.date_s) {
        return a->label.date_s > b->label.date_s ? -1 : 1;
    }
    return strcmp(a->file_name, b->file_name);
}

static void enter(App *app) {
    Arena arena = {0};
    Catalogue *catalogue = app->catalogue = ARENA_NEW(&arena, Catalogue);
    catalogue->arena = arena;
    Error error;
    if (!file_player_path(FOLDER_DATA, FOLDER, catalogue->folder, &error)) {
        app_complain(app, &error);
        return;
    }
    int count = file_list(catalogue->folder, REPLAY_ENDING, catalogue->names, MAX_LISTED);
    count += file_list(catalogue->folder, GHOST_ENDING, catalogue->names + count, MAX_LISTED - count);
    for (int i = 0; i < count; i++) {
        Entry *entry = &catalogue->entries[i];
        entry->file_name = catalogue->names[i];
        entry->readable = replay_load_label(path_of(catalogue, i).text, &entry->label, &error);
    }
    catalogue->count = count;
    qsort(catalogue->entries, count, sizeof(Entry), newest_first);
}

static void leave(App *app) {
    arena_free(&app->catalogue->arena);
    app->catalogue = NULL;
}

enum { COLUMN_TRACK, COLUMN_MODE, COLUMN_DATE, COLUMN_LENGTH, COLUMN_COUNT };

static void draw_cell(Painter *painter, Rect row, int column, LabelStyle style, const char *text) {
    static const float starts[COLUMN_COUNT + 1] = {0.02f, 0.48f, 0.72f, 0.89f, 1};
    style.max_width = (starts[column + 1] - starts[column]) * row.width - 12;
    label_draw(painter, v2(row.x + starts[column] * row.width, rect_centre(row).y), style, text);
}

static void draw_row(const void *context, Painter *painter, Rect row, int index) {
    const Entry *entry = &((const Catalogue *)context)->entries[index];
    const ReplayLabel *label = &entry->label;
    LabelStyle plain = style_body(17, COLOUR_MUTED, ALIGN_LEFT);
    if (!entry->readable) {
        draw_cell(painter, row, COLUMN_TRACK, plain, entry->file_name);
        draw_cell(painter, row, COLUMN_MODE, style_body(17, COLOUR_ALERT, ALIGN_LEFT), "Cannot be read");
        return;
    }
    int length_s = (label->last_tick - clamp_int(0, label->first_tick, label->last_tick)) / TICK_HZ;
    draw_cell(painter, row, COLUMN_TRACK, style_value(18, COLOUR_TEXT, ALIGN_LEFT), label->track_name);
    draw_cell(painter, row, COLUMN_MODE, plain,
              phrase("%s%s", label->mode_title, label->is_ghost ? " ghost" : "").text);
    draw_cell(painter, row, COLUMN_DATE, plain, date_text(date_of(label->date_s)).text);
    draw_cell(painter, row, COLUMN_LENGTH, style_value(17, COLOUR_TEXT, ALIGN_LEFT),
              phrase_minutes(length_s).text);
}

static void delete_panel(App *app) {
    enum { DELETE, KEEP };
    Catalogue *catalogue = app->catalogue;
    int index = catalogue->list.selected;
    Entry *entry = &catalogue->entries[index];
    int answer = dialog_ask(
        &app->ui,
        (Dialog){"Delete this replay?", entry->file_name, {[DELETE] = "Delete", [KEEP] = "Keep it"}, KEEP});
    Error error;
    if (answer == DELETE && !file_remove(path_of(catalogue, index).text, &error)) {
        app_complain(app, &error);
    } else if (answer == DELETE) {
        memmove(entry, entry + 1, (--catalogue->count - index) * sizeof *entry);
    }
    app->next_panel = answer == DIALOG_UNANSWERED ? delete_panel : NULL;
}

static void interface(App *app) {
    static const char *const headings[COLUMN_COUNT] = {"TRACK", "MODE", "DATE", "LENGTH"};
    static const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"},
                                 {CONTROL_ACCEPT, "Watch"},
                                 {CONTROL_ERASE, "Delete"},
                                 {CONTROL_BACK, "Back"}};
    Ui *ui = &app->ui;
    Catalogue *catalogue = app->catalogue;
    Rect area = parts_area(app);
    parts_veil(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "Your rounds", "Replays");
    Rect button = {rect_right(area) - 240, area.y + 132, 240, WIDGET_HEIGHT};
    Rect table = {area.x, button.y, button.x - area.x - 3 * WIDGET_GAP, area.height - 132 - 56};
    for (int column = 0; column < COLUMN_COUNT && catalogue->count > 0; column++) {
        draw_cell(ui->painter, (Rect){table.x, table.y - 26, table.width, 20}, column,
                  style_caption(COLOUR_MUTED, ALIGN_LEFT), headings[column]);
    }
    bool opened = list_run(ui, table, &catalogue->list,
                           (List){.count = catalogue->count,
                                  .draw_row = draw_row,
                                  .context = catalogue,
                                  .empty = "No replays yet. Save one from the results of any round.",
                                  .rank = BUTTON_PRIMARY});
    if (catalogue->count > 0) {
        opened |= widget_button(ui, rect_next_row(&button, WIDGET_GAP), "Watch", BUTTON_PLAIN);
        if (widget_button(ui, rect_next_row(&button, 3 * WIDGET_GAP), "Delete", BUTTON_PLAIN) ||
            ui_take(ui, UI_DELETE) || ui_take(ui, UI_ERASE)) {
            app->next_panel = delete_panel;
        }
    }
    if (widget_way_out(ui, button, "Back")) {
        app_go(app, &menu_screen);
    }
    Error error;
    if (opened &&
        !cinema_open_file(app, path_of(catalogue, catalogue->list.selected).text, &replays_screen, &error)) {
        app_complain(app, &error);
    }
    parts_footer(app, hints, COUNT_OF(hints));
}

const Screen replays_screen = {.subtitle = "Replays",
                               .enter = enter,
                               .leave = leave,
                               .advance = backdrop_advance,
                               .draw_scene = backdrop_draw_scene,
                               .interface = interface};
