// The cards that the editor lays over itself.
#include "app/screens/editor/workshop.h"

#include "editor/bridge.h"
#include "level/stage/stage.h"
#include "os/process.h"
#include "ui/dialog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CARD_WIDTH 620.0f
#define PADDING 32.0f
#define TITLE_HEIGHT 52.0f
#define NOTE_HEIGHT 30.0f
#define ROW_PITCH (WIDGET_HEIGHT + WIDGET_GAP)
#define LIST_HEIGHT 352.0f
#define LIST_ROW_HEIGHT 40.0f

static void cancel(Workshop *workshop) {
    workshop->intent = INTENT_NONE;
    workshop->next_question = QUESTION_NONE;
}

// Returns its first row.
static Rect card(App *app, const char *title, const char *note, float height) {
    Painter *painter = app->ui.painter;
    Rect rect = rect_around(glms_vec2_scale(painter->size, 0.5f), CARD_WIDTH,
                            TITLE_HEIGHT + NOTE_HEIGHT + height - WIDGET_GAP + 2 * PADDING);
    Rect inside = rect_inset(rect, PADDING);
    painter_fill(painter, colour_faded(COLOUR_NIGHT, 0.7f));
    painter_panel(painter, rect, STYLE_RADIUS, colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.1f));
    painter_outline(painter, rect, STYLE_RADIUS, 1, COLOUR_FAINT);
    label_draw(painter, v2(inside.x, inside.y + 14), style_display(30, COLOUR_TEXT, ALIGN_LEFT), title);
    label_draw(painter, v2(inside.x, inside.y + TITLE_HEIGHT + 4), style_body(16, COLOUR_MUTED, ALIGN_LEFT),
               note);
    return (Rect){inside.x, inside.y + TITLE_HEIGHT + NOTE_HEIGHT, inside.width, WIDGET_HEIGHT};
}

static bool confirm(App *app, Rect row, const char *label, ButtonRank rank) {
    bool confirmed = widget_button(&app->ui, rect_half(row, 0, WIDGET_GAP), label, rank);
    if (widget_way_out(&app->ui, rect_half(row, 1, WIDGET_GAP), "Cancel")) {
        cancel(app->workshop);
    }
    return confirmed;
}

// Returns whether Enter was pressed on it.
static bool seed_row(App *app, Rect *row, const char *label) {
    Rect rect = rect_next_row(row, WIDGET_GAP), roll = rect_column(rect, 3, 4, WIDGET_GAP);
    rect.width -= roll.width + WIDGET_GAP;
    widget_number(&app->ui, rect, label, &app->workshop->typed_seed);
    bool entered = ui_last_has_focus(&app->ui) && ui_take(&app->ui, UI_ACCEPT);
    if (widget_button(&app->ui, roll, "Roll", BUTTON_PLAIN)) {
        app->workshop->typed_seed = process_entropy() % SHORT_SEEDS;
    }
    return entered;
}

static void adopt(App *app, const Track *track) {
    draft_adopt(&app->workshop->incoming, track);
    app->workshop->incoming_home[0] = '\0';
    files_intend(app, INTENT_REPLACE);
}

static void start_from_seed(App *app, void (*generate)(Track *track, uint32_t seed, Theme theme)) {
    Arena scratch = {0};
    Track *track = ARENA_NEW(&scratch, Track);
    generate(track, app->workshop->typed_seed, theme_of_seed(app->workshop->typed_seed));
    adopt(app, track);
    arena_free(&scratch);
}

static void ask_new(App *app) {
    Workshop *workshop = app->workshop;
    Rect row = card(app, "New track", "Draw on empty land, or reshape what a seed makes.", 4 * ROW_PITCH);
    bool circuit = seed_row(app, &row, "Seed");
    if (widget_button(&app->ui, rect_next_row(&row, WIDGET_GAP), "Blank page", BUTTON_PRIMARY)) {
        draft_blank(&workshop->incoming, workshop->typed_seed);
        workshop->incoming_home[0] = '\0';
        files_intend(app, INTENT_REPLACE);
    }
    Rect kinds = rect_next_row(&row, WIDGET_GAP);
    if (widget_button(&app->ui, rect_half(kinds, 0, WIDGET_GAP), "Its circuit", BUTTON_PLAIN) || circuit) {
        start_from_seed(app, track_generate);
    }
    if (widget_button(&app->ui, rect_half(kinds, 1, WIDGET_GAP), "Its rally stage", BUTTON_PLAIN)) {
        start_from_seed(app, stage_generate);
    }
    if (widget_way_out(&app->ui, row, "Cancel")) {
        cancel(workshop);
    }
}

static void draw_entry(const void *context, Painter *painter, Rect row, int index) {
    const TrackEntry *entry = &((const TrackLibrary *)context)->entries[index];
    float y = rect_centre(row).y;
    LabelStyle name = style_body(17, COLOUR_TEXT, ALIGN_LEFT);
    name.max_width = row.width * 0.52f;
    label_draw(painter, v2(row.x + 14, y), name, entry->name);
    Phrase facts = entry->readable ? phrase("%s  ·  %s  ·  %s", theme_names[entry->theme],
                                            phrase_distance(painter->taste, entry->length_m, 2).text,
                                            entry->bundled ? "built in" : "yours")
                                   : phrase("cannot be read");
    label_draw(painter, v2(rect_right(row) - 14, y), style_body(14, COLOUR_MUTED, ALIGN_RIGHT), facts.text);
}

static void open_entry(App *app, const TrackEntry *entry) {
    if (!entry->bundled) {
        files_open(app, entry->path);
        return;
    }
    Arena scratch = {0};
    Track *track = ARENA_NEW(&scratch, Track);
    Error error;
    if (!track_library_read(entry, track, &error)) {
        fatal("%s", error.message);
    }
    adopt(app, track);
    arena_free(&scratch);
}

static void open_typed(App *app, const char *typed) {
    const char *home = getenv("HOME");
    bool from_home = home && strncmp(typed, "~/", 2) == 0;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", from_home ? home : "", typed + from_home);
    files_open(app, path);
}

static void ask_open(App *app) {
    Workshop *workshop = app->workshop;
    const TrackLibrary *library = &workshop->library;
    Rect row = card(app, "Open a track", "Or drop a JSON, CSV or GeoJSON file on the window.",
                    LIST_HEIGHT + WIDGET_GAP + 2 * ROW_PITCH);
    List list = {library->count, LIST_ROW_HEIGHT, draw_entry, library, "No tracks yet", BUTTON_PRIMARY};
    bool listed =
        list_run(&app->ui, (Rect){row.x, row.y, row.width, LIST_HEIGHT}, &workshop->library_list, list);
    row.y += LIST_HEIGHT + WIDGET_GAP;
    bool typed = text_field(&app->ui, rect_next_row(&row, WIDGET_GAP),
                            (TextField){"File", "type or paste a path", workshop->typed_path,
                                        sizeof workshop->typed_path, BUTTON_PLAIN});
    bool confirmed = confirm(app, row, "Open", BUTTON_PLAIN);
    if ((typed || confirmed) && workshop->typed_path[0]) {
        open_typed(app, workshop->typed_path);
    } else if ((listed || confirmed) && library->count > 0) {
        open_entry(app, &library->entries[workshop->library_list.selected]);
    }
}

// Returns whether a name was given.
static bool ask_name(App *app, const char *title, const char *note, const char *verb) {
    char *name = app->workshop->typed_name;
    Rect row = card(app, title, note, 2 * ROW_PITCH);
    bool unnamed = strncmp(name, DRAFT_BLANK_NAME, strlen(DRAFT_BLANK_NAME)) == 0;
    if (unnamed && app->ui.event.type == UI_TEXT && !app->ui.editing && app->ui.focus <= 0) {
        name[0] = '\0'; // nobody wants to erase a stand-in first
    }
    bool entered = text_field(&app->ui, rect_next_row(&row, WIDGET_GAP),
                              (TextField){"Name", "of the track", name, TRACK_NAME_SIZE, BUTTON_PRIMARY});
    return (confirm(app, row, verb, BUTTON_PLAIN) || entered) && name[strspn(name, " ")];
}

static void ask_save_as(App *app) {
    if (ask_name(app, "Save as", "It will be listed among your own tracks.", "Save")) {
        files_save_as(app);
    }
}

static void ask_rename(App *app) {
    Workshop *workshop = app->workshop;
    if (ask_name(app, "Name the track", "As it is shown in menus and records.", "Rename")) {
        snprintf(workshop_track(workshop)->name, TRACK_NAME_SIZE, "%s", workshop->typed_name);
        project_commit(&workshop->project);
        cancel(workshop);
    }
}

static void ask_terrain(App *app) {
    Workshop *workshop = app->workshop;
    Rect row =
        card(app, "Other ground",
             "The road can keep the heights that are set, or take all from the new land.", 3 * ROW_PITCH);
    bool entered = seed_row(app, &row, "Terrain seed");
    bool keeps =
        widget_button(&app->ui, rect_next_row(&row, WIDGET_GAP), "Keep its heights", BUTTON_PRIMARY) ||
        entered;
    if (confirm(app, row, "Follow the land", BUTTON_PLAIN) || keeps) {
        bridge_move_to_terrain(&workshop->project.draft, workshop->typed_seed, keeps ? PIN_HEIGHT : 0);
        project_commit(&workshop->project);
        cancel(workshop);
    }
}

static void ask_overwrite(App *app) {
    Workshop *workshop = app->workshop;
    Phrase text = phrase("%s is already among your tracks.", file_name_of(workshop->save_path));
    int answer =
        dialog_ask(&app->ui, (Dialog){"Replace it?", text.text, {"Replace", "Another name"}, .usual = 1});
    if (answer == 0) {
        files_write(app, workshop->typed_name);
    } else if (answer == 1) {
        workshop->next_question = QUESTION_SAVE_AS;
    }
}

static void ask_unsaved(App *app) {
    Phrase text = phrase("“%s” has changes that are not saved.", workshop_track(app->workshop)->name);
    int answer = dialog_ask(
        &app->ui, (Dialog){"Save your changes?", text.text, {"Save", "Discard", "Cancel"}, .usual = 0});
    if (answer == 0) {
        files_save(app);
    } else if (answer == 1) {
        files_proceed(app);
    } else if (answer == 2) {
        cancel(app->workshop);
    }
}

static void ask_recover(App *app) {
    Phrase text = phrase("The editor closed before “%s” was saved.", app->workshop->incoming.track.name);
    int answer =
        dialog_ask(&app->ui, (Dialog){"Recover your work?", text.text, {"Discard", "Recover"}, .usual = 1});
    if (answer != DIALOG_UNANSWERED) {
        files_answer_recovery(app, answer == 1);
    }
}

void questions_run(App *app) {
    static void (*const asks[])(App * app) = {
        [QUESTION_NEW] = ask_new,         [QUESTION_OPEN] = ask_open,
        [QUESTION_SAVE_AS] = ask_save_as, [QUESTION_RENAME] = ask_rename,
        [QUESTION_TERRAIN] = ask_terrain, [QUESTION_OVERWRITE] = ask_overwrite,
        [QUESTION_UNSAVED] = ask_unsaved, [QUESTION_RECOVER] = ask_recover};
    asks[app->workshop->question](app);
}
